// The one table that a pocket has: it changes the stored room, shows each change, and has the bots move.
import { Refusal } from "../../shared/scripts/api.js";
import { toast } from "../../shared/scripts/dom.js";
import { say } from "../../shared/scripts/words.js";
import { addressOf } from "./addresses.js";
import { award, playerAt } from "./albums.js";
import { keepFinished } from "./carrying.js";
import { change, look, onChange } from "./shelf.js";
import { botsMove, publicRoom, secondsToWait } from "./twin/room.js";
import { weightsFor } from "./weights.js";

/** @import { Shelf, Table } from "./shelf.js" */
/** @import { Saved } from "./twin/room.js" */

const RETRY_MS = 10000;

/** @type {(room: import("api").PublicRoom) => void} */
let onRoom = () => {};
/** @type {Table | undefined} */
let shown;
let botsTimer = 0;

/** @param {Saved} room */
export const isOver = (room) => Boolean(publicRoom(room).game?.over);

/** @param {typeof onRoom} listener */
export function follow(listener) {
  onRoom = listener;
  look().then(show);
  onChange(() => look().then(show));
  addEventListener("pagehide", () => clearTimeout(botsTimer));
  addEventListener("pageshow", () => shown && awaitBots(shown.room));
}

/** Gives the room as it then is. @param {(room: Saved) => Saved} edit */
export async function changeRoom(edit) {
  const shelf = await change((before) => {
    const { table } = before;
    if (!table || table.id !== shown?.id) return before;
    const room = edit(table.room);
    if (room === table.room) return before;
    if (!room.record || !isOver(room) || isOver(table.room)) return { ...before, table: { ...table, room } };
    const finished = { id: `${table.id}-${room.round}`, record: room.record, asked_coach: room.asked_coach };
    if (!keepFinished({ ...finished, creature: playerAt(before, table) })) toast(say("pocket.not_filed"));
    return award(before, { ...table, room });
  });
  show(shelf);
  if (!shelf.table || shelf.table.id !== shown?.id) throw new Refusal(say("closed.meanwhile"), 404);
  return shelf.table.room;
}

/** @param {Shelf} shelf */
function show({ table }) {
  // Another tab may have ended this table, or laid a new one.
  if (!table) return location.replace(addressOf("home"));
  if (shown && shown.id !== table.id) return location.reload();
  if (shown?.room.changes === table.room.changes) return;
  shown = table;
  onRoom(publicRoom(table.room));
  awaitBots(table.room);
}

/** @param {Saved} room */
function awaitBots(room) {
  clearTimeout(botsTimer);
  const seconds = secondsToWait(room);
  if (seconds !== null) botsTimer = setTimeout(() => moveBot(room), 1000 * seconds);
}

/** @param {Saved} seen */
async function moveBot(seen) {
  try {
    const moved = await botsMove(seen, weightsFor);
    // The same bot may have moved in another tab.
    await changeRoom((room) => (room.changes === seen.changes ? moved : room));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
    botsTimer = setTimeout(() => shown && moveBot(shown.room), RETRY_MS);
  }
}
