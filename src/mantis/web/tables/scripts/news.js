// Says what has changed at the table, apart from moves.

import { cast } from "../../board/scripts/names.js";
import { tellGuests } from "../../board/scripts/story.js";
import { toast } from "../../shared/scripts/dom.js";
import { say, sentences } from "../../shared/scripts/words.js";

/** @import { PublicRoom, PublicSeat } from "api" */
/** @import { Connection } from "./connection.js" */

/** @param {PublicRoom} room */
const everyone = (room) => [...room.seats, ...room.waiting];
/** @param {PublicRoom} room */
const hostOf = (room) => (room.host === null ? null : room.seats[room.host].id);

export class News {
  /** @type {{room: PublicRoom, mine: PublicSeat[]} | null} */
  #last = null;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  /** @param {PublicRoom} room */
  show(room) {
    const { mine } = this.connection;
    const last = this.#last;
    this.#last = { room, mine };
    if (!last) return;
    const calledOff = !room.game && last.room.game?.over === false && room.last_finished !== room.round;
    const news = sentences(
      ...this.#lostSeats(last.room, last.mine),
      ...this.#latecomers(last.room, room),
      this.#dealtIn(last.room, room),
      this.#guest(last.mine, room),
      calledOff && say("news.called_off"),
      this.#host(last.room, room),
    );
    if (news) toast(news);
  }

  /** @param {PublicRoom} before @param {PublicSeat[]} held */
  #lostSeats(before, held) {
    const { connection } = this;
    return held
      .filter(({ id }) => !connection.mine.some((seat) => seat.id === id))
      .map((seat) => {
        const name = cast(before, held)[everyone(before).indexOf(seat)];
        return say(connection.everyone.some(({ id }) => id === seat.id) ? "news.moved" : "news.removed", {
          name,
        });
      });
  }

  /** @param {PublicRoom} before @param {PublicRoom} room */
  #dealtIn(before, room) {
    const back = room.seats.find(({ id }) => before.still_in_time.includes(id));
    if (!back || !room.game || room.last_finished !== before.last_finished) return "";
    return say("news.dealt_in", { name: this.connection.who(back.id) });
  }

  /** The lobby has a notice, but a latecomer is not there, and a deal can find a new claim. @param {PublicSeat[]} held @param {PublicRoom} room */
  #guest(held, room) {
    const isNew = this.connection.mine.some(
      ({ id, guest }) => guest && !held.some((was) => was.id === id && was.guest),
    );
    return isNew && room.game !== null && tellGuests(room, this.connection.cast);
  }

  /** @param {PublicRoom} before @param {PublicRoom} room */
  #latecomers(before, room) {
    const { connection } = this;
    if (!connection.mine.length && !connection.has("leads")) return [];
    return room.waiting
      .filter((seat) => !connection.token(seat) && !everyone(before).some(({ id }) => id === seat.id))
      .map(({ id }) => say("news.asks", { name: connection.who(id) }));
  }

  /** @param {PublicRoom} before @param {PublicRoom} room */
  #host(before, room) {
    const { connection } = this;
    const [host, missed] = [hostOf(room), room.missed_host];
    /** @param {number} id */
    const isMine = (id) => connection.mine.some((seat) => seat.id === id);
    if (host === null || hostOf(before) === null) return "";
    if (missed !== null && before.missed_host === null && !isMine(missed))
      return say("news.host_missed", { host: connection.who(missed) });
    if (missed === null && before.missed_host === host)
      return !isMine(host) && say("news.host_back", { host: connection.who(host) });
    return host !== hostOf(before) && say("news.host", { host: connection.who(host) });
  }
}
