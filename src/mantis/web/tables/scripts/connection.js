// One room as this device knows it, and its commands.

import { cast } from "../../board/scripts/names.js";
import { attempt, Refusal } from "../../shared/scripts/api.js";
import { holdSeats } from "../../shared/scripts/memory.js";
import { rooms } from "../../shared/scripts/rooms.js";

/** @import { PublicRoom, PublicSeat, Seated } from "api" */
/** @import { Line, Move } from "../../shared/scripts/rooms.js" */

const DONE_ALREADY = ["play.started", "play.not_over", "seats.gone"];

export class Connection {
  /** @type {PublicRoom | null} */
  room = null;
  /** @type {Line} */
  #line;

  /**
   * @param {string} code
   * @param {{watchOnly: boolean, opener: boolean, member: boolean}} device `opener` may treat the table
   *   as their own, and a `member` can vouch for a guest
   * @param {(room: PublicRoom) => void} onRoom
   * @param {(state: "online" | "offline" | "closed") => void} onState
   */
  constructor(code, device, onRoom, onState) {
    this.code = code;
    this.path = `/api/rooms/${code}`;
    this.device = device;
    this.onRoom = onRoom;
    this.onState = onState;
    this.closed = false;
    this.#line = rooms.follow(this);
  }

  get tokens() {
    return this.device.watchOnly ? [] : rooms.held(this.code).flatMap((held) => held.token ?? []);
  }

  /** The token for a seat, if this device holds it. @param {PublicSeat | undefined} seat */
  token(seat) {
    if (!seat || this.device.watchOnly) return undefined;
    return rooms.held(this.code).find((held) => held.id === seat.id && held.tenure === seat.tenure)?.token;
  }

  /** The seats, and then those who are waiting for one. */
  get everyone() {
    return [...(this.room?.seats ?? []), ...(this.room?.waiting ?? [])];
  }

  /** Those that this device holds. */
  get mine() {
    return this.everyone.filter((seat) => this.token(seat));
  }

  /** Whether this device plays for everybody, so that there is nobody to host or stand in for. */
  get alone() {
    const { mine } = this;
    return (
      mine.length > 0 &&
      this.everyone.every((seat) => mine.includes(seat) || (seat.bot && seat.bot !== "visitor"))
    );
  }

  /** What to call each of `everyone`. */
  get cast() {
    return this.room ? cast(this.room, this.mine) : [];
  }

  /** @param {number} id */
  who(id) {
    return this.cast[this.everyone.findIndex((seat) => seat.id === id)];
  }

  /** @param {"hosts" | "leads"} right */
  has(right) {
    const { mine, device, room } = this;
    if (mine.length) return mine.some((seat) => seat[right]);
    return device.opener && !device.watchOnly && Boolean(room?.key_hosts);
  }

  /**
   * Send a command as `seat` if this device holds it, and otherwise as its seat with the most say.
   * @template [T=PublicRoom]
   * @param {string} method @param {string} path @param {object} [body] @param {PublicSeat} [seat]
   * @returns {Promise<T>}
   */
  async send(method, path, body, seat) {
    const { mine } = this;
    const token = this.token(seat) ?? this.token(mine.find((each) => each.hosts) ?? mine[0]);
    /** @type {PublicRoom | null} */
    const answer = await rooms.request(method, this.path + path, { body, token });
    if (answer && answer.version > (this.room?.version ?? 0)) this.receive(answer);
    return /** @type {T} */ (answer);
  }

  /**
   * As `send`, but a refusal is shown.
   * @template [T=PublicRoom]
   * @param {Parameters<Connection["send"]>} command @returns {Promise<T | undefined>}
   */
  ask(...command) {
    return attempt(() => this.send(...command), undefined, DONE_ALREADY);
  }

  /**
   * Over the line, which costs the server least. If that is lost, the move is safe to send again.
   * @param {Move} move @param {PublicSeat} seat
   */
  async move(move, seat) {
    const token = this.token(seat);
    if (token && (await this.#line.move(move, token))) return;
    await this.send("POST", "/moves", move, seat);
  }

  /** Send a command that gives this device a seat. @param {string} path @param {object} [body] */
  async takeSeat(path, body) {
    /** @type {Seated} */
    const seated = await rooms.request("POST", this.path + path, { body, givesASeat: true });
    holdSeats(this.code, [seated]);
    this.#line.hello();
    return seated;
  }

  /** Tell the table that somebody is at this screen, so that it does not go on without them. */
  signOfLife() {
    this.#line.signOfLife();
  }

  /** @param {PublicRoom} room */
  receive(room) {
    if (room.closed) {
      this.room = room;
      return this.#end();
    }
    if (room.version < (this.room?.version ?? 0)) return;
    this.room = room;
    this.onRoom(room);
  }

  async catchUp() {
    try {
      await this.send("GET", "");
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) this.#end();
    }
  }

  #end() {
    this.closed = true;
    this.#line.close();
    this.onState("closed");
  }
}
