// The bar for somebody who is not in the game: how to get into it, or into the next.
import { attempt } from "../../shared/scripts/api.js";
import { closeDialogs } from "../../shared/scripts/dialogs.js";
import { byId, fill } from "../../shared/scripts/dom.js";
import { heldSeats } from "../../shared/scripts/memory.js";
import { say } from "../../shared/scripts/words.js";
import { comeBack } from "./people.js";
import { listenForName } from "./sitting.js";

/** @import { PublicRoom } from "api" */
/** @import { Connection } from "./connection.js" */

const MOST_SEATS = 6;

export class Watching {
  #firstSight = true;

  /**
   * @param {Connection} connection @param {boolean} resuming the person came by Resume on the front page
   * @param {{resumable: number[], own: number[]}} seats those that it can take with no code, and its people's
   */
  constructor(connection, resuming, seats) {
    this.seats = seats;
    this.connection = connection;
    this.resuming = resuming;
    listenForName(byId("ask-form"), connection, () => closeDialogs("ask"));
    byId("resume").addEventListener("click", () => this.#resume());
    byId("stop-sitting-out").addEventListener("click", () => this.#dealIn());
  }

  /** The seats that this device is offered, if it has none. */
  get #resumable() {
    const { connection } = this;
    if (connection.device.watchOnly || connection.mine.length) return [];
    const { resumable, own } = this.seats;
    return connection.everyone.filter(
      ({ id, connected }) => resumable.includes(id) && (this.resuming || !connected || own.includes(id)),
    );
  }

  /** This device's seats that a rematch left out, while it can still be dealt again. */
  get #inTime() {
    const { mine, room } = this.connection;
    return mine.filter(({ id }) => room?.still_in_time.includes(id));
  }

  /** @param {PublicRoom} room */
  show(room) {
    const { connection } = this;
    const { mine } = connection;
    const resumable = this.#resumable;
    const elsewhere = resumable.some((seat) => seat.connected);
    // Resume means the whole game, if it was being played on one device.
    const whole = resumable.length === connection.everyone.filter((seat) => !seat.bot).length;
    if (this.#firstSight && this.resuming && whole && !elsewhere) this.#resume();
    this.#firstSight = false;

    const playing = room.seats.some((seat) => connection.token(seat));
    const sittingOut = mine.some((seat) => seat.stand_in);
    byId("watching").hidden = playing || connection.device.watchOnly || (!room.game && !resumable.length);
    const free = MOST_SEATS - room.seats.length;
    const soon = room.waiting.filter((seat) => !seat.away).findIndex((seat) => connection.token(seat)) < free;
    const inTime = this.#inTime.length > 0;
    const waiting = inTime ? "just_begun" : sittingOut ? "sitting_out" : soon ? "next_game" : "no_seat";
    const held = heldSeats(room.code).map(({ id }) => id);
    const lost =
      !resumable.length && room.seats.some(({ id, bot, away }) => !bot && (away || held.includes(id)));
    const seatless = elsewhere ? "elsewhere" : lost ? "lost" : free ? "watching" : "full";
    fill(byId("watching-why"), say(`watch.${mine.length ? waiting : seatless}`));
    const names = resumable.filter((seat) => !seat.unnamed).map((seat) => connection.who(seat.id));
    fill(byId("resume"), names.length ? say("watch.play_here", { names }) : say("watch.play_here_unnamed"));
    byId("resume").hidden = !resumable.length;
    byId("stop-sitting-out").hidden = !sittingOut && !inTime;
    byId("ask-to-play").hidden = byId("claim-watching").hidden =
      mine.length > 0 || (elsewhere && this.resuming) || !room.game;
    byId("ask-full").hidden = free > 0;
  }

  async #dealIn() {
    for (const seat of this.#inTime) await this.connection.ask("POST", "/deal-in", undefined, seat);
    comeBack(this.connection);
  }

  async #resume() {
    for (const seat of this.#resumable)
      await attempt(() => this.connection.takeSeat(`/seats/${seat.id}/resume?insist=${seat.connected}`));
  }
}
