// The end of a game: who won, everyone's place, and what next.
import { COLOURS, face } from "./cards.js";
import { byId, el, fill } from "./dom.js";
import { rename } from "./people.js";
import { cards, isolated, ordinal } from "./words.js";
/** @import { Connection } from "./connection.js" */
/** @import { Narrator } from "./words.js" */
/** @import { Position, Room } from "./types.js" */

export class Ending {
  /** @type {HTMLDialogElement} */
  #dialog = byId("ending");

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    for (const command of ["rematch", "lobby"]) {
      const button = byId(`to-${command}`);
      button.addEventListener("click", async () => {
        button.disabled = true;
        const room = await connection.ask("POST", `/${command}`);
        // Others are about to join, and the results will want a real name.
        const you = connection.mine.find((number) => room?.seats[number].name === "You");
        if (command === "lobby" && you !== undefined) rename(connection, you);
        button.disabled = false;
      });
    }
    fill(byId("cheer"), ...COLOURS.map(face));
  }

  /** @param {Room} room @param {Position} game @param {Narrator} narrator @param {boolean} justNow */
  show(room, game, narrator, justNow) {
    const places = game.places ?? [];
    const order = places.map((_, seat) => seat).sort((a, b) => places[a] - places[b]);
    const rows = order.map((seat) =>
      el(
        "li",
        { class: places[seat] === 1 && "winner" },
        el("b", { class: "place" }, ordinal(places[seat])),
        el("bdi", {}, room.seats[seat].name),
        el("b", {}, cards(game.scores[seat])),
      ),
    );
    fill(byId("ending-title"), narrator.result(game));
    fill(byId("ending-reason"), narrator.reason(game, room.goal));
    fill(byId("places"), ...rows);
    const starter = (room.moves[0].seat + 1) % room.seats.length;
    fill(byId("next-starter"), `${narrator.who(starter)} ${starter === narrator.you ? "start" : "starts"}`);
    const { isHost } = this.connection;
    byId("to-rematch").hidden = byId("to-lobby").hidden = !isHost;
    byId("host-decides").hidden = isHost || room.host === null;
    fill(byId("host-decides"), `${isolated(room.seats[room.host ?? 0].name)} can start a rematch.`);
    byId("to-review").href = `/t/${room.code}/review?round=${room.round}`;
    byId("to-record").href = `/api/rooms/${room.code}/record?round=${room.round}`;
    if (justNow) this.open();
  }

  open() {
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }
}
