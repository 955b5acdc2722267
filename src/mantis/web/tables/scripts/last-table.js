// Offers the way back to the table that this device last joined, while it is still there.

import { request } from "../../shared/scripts/api.js";
import { byId, fill } from "../../shared/scripts/dom.js";
import { onReturn } from "../../shared/scripts/live.js";
import { recall } from "../../shared/scripts/memory.js";
import { say } from "../../shared/scripts/words.js";

/** @import { PublicRoom } from "api" */

const EVENING_MS = 12 * 3600 * 1000;

async function offer() {
  const { code, when, review: kept } = recall("table", { code: "", when: 0, review: "" });
  const tonight = Date.now() - when < EVENING_MS;
  const [table, review] = [byId("last-table", HTMLAnchorElement), byId("last-review", HTMLAnchorElement)];
  /** @type {PublicRoom | null} */
  const room = tonight ? await request("GET", `/api/rooms/${code}`).catch(() => null) : null;
  // Nobody is waiting after a game on one device.
  const isDone = room?.game?.over && room.seats.every((seat) => seat.bot || seat.opener);
  table.hidden = !room || Boolean(isDone) || document.getElementById("resume")?.dataset.code === code;
  review.hidden = !(room ? room.last_finished : tonight && kept);
  table.href = `/t/${code}`;
  review.href = room ? `/t/${code}/review?round=${room.last_finished}` : kept;
  fill(table, say("front.back", { code }));
}

offer();
onReturn(offer);
