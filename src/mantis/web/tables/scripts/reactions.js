// The pictures that people send each other.
import { creature } from "../../board/scripts/cards.js";
import { closeDialogs } from "../../shared/scripts/dialogs.js";
import { byId, el, within } from "../../shared/scripts/dom.js";
import { recall, remember } from "../../shared/scripts/memory.js";
import { say } from "../../shared/scripts/words.js";
import { sayAside } from "./aloud.js";

/** @import { PublicRoom } from "api" */
/** @import { Connection } from "./connection.js" */

const SHOWN_MS = 3000;

export class Reactions {
  /** @type {PublicRoom | null} */
  #last = null;
  #muted = byId("mute-reactions", HTMLInputElement);

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.#muted.checked = recall("no-reactions", false);
    this.#muted.addEventListener("change", () => remember("no-reactions", this.#muted.checked));
    for (const button of byId("pictures").querySelectorAll("button"))
      button.addEventListener("click", () => {
        closeDialogs("reactions");
        const seat = connection.room?.seats.find((each) => connection.token(each));
        connection.ask("POST", "/reactions", { picture: button.value }, seat);
      });
  }

  /** @param {PublicRoom} room */
  show(room) {
    const { connection } = this;
    const others = room.seats.filter((seat) => !connection.token(seat));
    const plays = others.length < room.seats.length;
    byId("open-reactions").hidden = !room.game || !others.some((seat) => !seat.bot || seat.reaction);
    byId("pictures").hidden = !plays;
    room.seats.forEach((seat, number) => {
      const was = this.#last?.seats.find(({ id }) => id === seat.id);
      if (!was || !seat.reaction || seat.reaction.at === was.reaction?.at) return;
      if (connection.token(seat)) pop(number, seat.reaction.picture);
      else if (!this.#muted.checked) pop(number, seat.reaction.picture, connection.who(seat.id).name);
    });
    this.#last = room;
  }
}

/** @param {number} seat @param {string} mood @param {string} [name] of somebody else, so that it is said */
function pop(seat, mood, name) {
  const bubble = el("span", { class: "reaction" }, creature({ name: "smiley", mood }));
  document.querySelector(`.tank[data-seat="${seat}"]`)?.append(bubble);
  const words = within(byId("pictures"), `[value=${mood}]`, HTMLElement).getAttribute("aria-label") ?? "";
  const line = el("p", {}, name && say("news.reacts", { name, words }));
  if (name && !sayAside(line.textContent ?? "")) byId("announcer").append(line);
  setTimeout(() => {
    bubble.remove();
    line.remove();
  }, SHOWN_MS);
}
