// The table before the deal: people sit down, and the host arranges the game.
import { attempt } from "./api.js";
import { byId, fill, sentence } from "./dom.js";
import { recall, remember } from "./memory.js";
import { drawSeats } from "./people.js";
import { isolated } from "./words.js";
/** @import { Connection } from "./connection.js" */
/** @import { Room } from "./types.js" */

export class Lobby {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    const name = byId("sit-name");
    name.value = recall("name", "");
    byId("sit").addEventListener("submit", async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const first = connection.mine.length === 0;
      fill(byId("sit-problem"));
      byId("sit-button").disabled = true;
      const seated = await attempt(
        () => connection.takeSeat("/seats", { name: name.value }),
        (message) => fill(byId("sit-problem"), sentence(message)),
      );
      byId("sit-button").disabled = false;
      if (!seated) return;
      if (first) remember("name", name.value);
      name.value = "";
    });
    byId("add-bot").addEventListener("click", () =>
      connection.ask("POST", "/seats", { bot: byId("bot").value }),
    );
    byId("start").addEventListener("click", () => connection.ask("POST", "/start"));
  }

  /** @param {Room} room */
  show(room) {
    const { isHost, mine, who } = this.connection;
    const full = room.seats.length === 6;
    drawSeats(byId("lobby-seats"), this.connection, room);
    if (mine.length && byId("sit-name").value === recall("name", "")) byId("sit-name").value = "";
    byId("sit").hidden = full || who.watchOnly;
    fill(byId("sit-label"), mine.length ? "Another player here" : "Your name");
    byId("sit-button").classList.toggle("primary", mine.length === 0);
    byId("bots").hidden = full || !isHost;
    byId("start").hidden = !isHost;
    byId("start").disabled = room.seats.length < 2;
    const host = room.host === null ? "the host" : isolated(room.seats[room.host].name);
    const waiting = isHost
      ? ""
      : `Waiting for ${host} to start.${mine.length ? "" : " You can also just watch."}`;
    fill(byId("waiting"), room.seats.length < 2 ? "Mantis needs 2 to 6 players." : waiting);
  }
}
