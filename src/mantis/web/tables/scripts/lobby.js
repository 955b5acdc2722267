// The table before the deal: people sit down, and the host arranges the game.

import { tellGuests, tellPractice } from "../../board/scripts/story.js";
import { closeDialogs } from "../../shared/scripts/dialogs.js";
import { byId, fill, within } from "../../shared/scripts/dom.js";
import { recall } from "../../shared/scripts/memory.js";
import { say, sentences } from "../../shared/scripts/words.js";
import { drawSeats } from "./people.js";
import { keptSeat, listenForName } from "./sitting.js";

/** @import { PublicRoom } from "api" */
/** @import { Connection } from "./connection.js" */

const [FEWEST, MOST] = [2, 6];

export class Lobby {
  #name = byId("sit-name", HTMLInputElement);

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.sitDown = listenForName(byId("sit"), connection, () => {
      closeDialogs("adding");
      this.#name.blur();
    });
    byId("not-playing").addEventListener("click", () =>
      connection.ask("DELETE", `/seats/${keptSeat(connection)?.id}`),
    );
    byId("add-bot").addEventListener("click", async () => {
      if (await connection.ask("POST", "/seats", { bot: byId("bot", HTMLSelectElement).value }))
        closeDialogs("adding");
    });
    byId("start").addEventListener("click", () => this.#deal());
    byId("to-invite").addEventListener("click", () => {
      byId("lobby-invite").focus({ preventScroll: true });
      byId("lobby-invite").scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {PublicRoom} room */
  show(room) {
    if (room.game) return closeDialogs("adding");
    const { connection } = this;
    const kept = Boolean(keptSeat(connection));
    const seated = connection.mine.length > 0 && !kept;
    const full = room.seats.length === MOST && !kept;
    const leads = connection.has("leads");
    drawSeats(byId("lobby-seats"), connection, room);
    if (seated && this.#name.value === recall("name", "")) this.#name.value = "";
    // Once this device has its player, a further name is asked for only on request.
    const home = byId(seated ? "adding" : "own-name");
    if (byId("sit").parentNode !== home) home.append(byId("sit"));
    byId("sit").hidden = connection.device.watchOnly || (full && seated);
    byId("table-full").hidden = !full || room.seats.some((seat) => connection.token(seat));
    const guests = tellGuests(room, connection.cast);
    const mine = connection.mine.some((seat) => seat.guest);
    fill(byId("guests"), sentences(guests, mine && say("guest.remedy")));
    byId("guests").hidden = !guests;
    byId("not-playing").hidden = !kept;
    byId("claim-in-lobby").hidden = connection.mine.length > 0 || connection.device.watchOnly;
    fill(byId("sit-label"), say(seated ? "lobby.another" : "lobby.your_name"));
    fill(byId("sit-button"), say(kept ? "lobby.keep" : full ? "lobby.wait" : "lobby.sit"));
    const few = room.seats.length < FEWEST;
    const next = !seated ? "#sit-button" : few ? "#to-invite, .unreachable button" : "#start";
    for (const button of document.querySelectorAll("#lobby button, #sit-button"))
      button.classList.toggle("primary", button.matches(next));
    byId("bots").hidden = room.seats.length === MOST || !leads;
    byId("open-adding").hidden = room.seats.length === MOST || !(leads || seated);
    byId("bot-warning").hidden = room.practice !== null;
    byId("start").hidden = !leads;
    byId("start", HTMLButtonElement).disabled = few;
    fill(byId("waiting"), this.#status(room));
    fill(byId("lobby-rules"), say(`menu.${room.rules}`, { goal: room.goal }));
    fill(byId("lobby-note"), tellPractice(room));
  }

  /** @param {PublicRoom} room */
  #status(room) {
    const { connection } = this;
    if (room.seats.length < FEWEST) return say("lobby.too_few");
    const missed = room.missed_host === null ? null : connection.who(room.missed_host);
    if (connection.has("leads")) return missed && !missed.you && say("lobby.host_missed", { host: missed });
    return room.host === null
      ? say("lobby.no_host")
      : say("lobby.waiting", { host: connection.cast[room.host] });
  }

  async #deal() {
    const { connection } = this;
    // A name that is typed is meant, unless the form only offered it to somebody who has no seat.
    const typed = keptSeat(connection) && this.#name.value.trim();
    if (typed && !(await this.sitDown())) return undefined;
    const withFriends = connection.everyone.some((seat) => !seat.bot && !connection.token(seat));
    if (keptSeat(connection) && withFriends) {
      fill(within(byId("sit"), ".error", HTMLElement), say("lobby.name_first"));
      return this.#name.focus();
    }
    const names = (connection.room?.seats ?? [])
      .filter((seat) => seat.away && !connection.token(seat) && !connection.room?.settings.take_your_time)
      .map((seat) => connection.who(seat.id));
    if (names.length && !confirm(say("lobby.absent", { names }))) return undefined;
    return connection.ask("POST", "/start");
  }
}
