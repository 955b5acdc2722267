// Stays connected to one room, and sends its commands.

import { cast } from "../../board/scripts/names.js";
import { attempt, Refusal, request } from "../../shared/scripts/api.js";
import { heldSeats, holdSeats } from "../../shared/scripts/memory.js";

/** @import { PublicRoom, PublicSeat, Seated } from "api" */

const PING_MS = 4000;
const SILENCE_MS = 4000;
const LONGEST_RETRY_MS = 2500;
const SIGN_OF_LIFE_MS = 3000;
const DONE_ALREADY = ["play.started", "play.not_over", "seats.gone"];

/** @typedef {{turn: number, target: number, round: number}} Move */

export class Connection {
  /** @type {PublicRoom | null} */
  room = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = 0;
  #retry = 0;
  #silence = 0;
  #lastSignOfLife = -SIGN_OF_LIFE_MS;
  /** The move that the socket has yet to answer. @type {{move: Move, settle: (how: boolean | Refusal) => void} | null} */
  #moving = null;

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
    this.#connect();
    setInterval(() => this.#ping(), PING_MS);
    const wake = () => (this.#socket ? this.#ping() : this.#connect());
    for (const event of ["online", "offline", "pageshow", "visibilitychange"]) addEventListener(event, wake);
    // Another tab may have sat down.
    addEventListener("storage", (event) => event.key?.endsWith(code) && this.#hello());
  }

  /** The token for a seat, if this device holds it. @param {PublicSeat | undefined} seat */
  token(seat) {
    if (!seat || this.device.watchOnly) return undefined;
    return heldSeats(this.code).find((held) => held.id === seat.id && held.tenure === seat.tenure)?.token;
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
    const answer = await request(method, this.path + path, { body, token });
    if (answer && answer.version > (this.room?.version ?? 0)) this.#receive(answer);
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
   * Over the socket, which costs the server least. If that is lost, the move is safe to send again.
   * @param {Move} move @param {PublicSeat} seat
   */
  async move(move, seat) {
    const socket = this.#socket;
    const token = this.token(seat);
    if (token && socket?.readyState === WebSocket.OPEN && !this.#moving) {
      /** @type {boolean | Refusal} */
      const answer = await new Promise((settle) => {
        this.#moving = { move, settle };
        socket.send(JSON.stringify({ move, token }));
        this.#expectAnswer();
      });
      this.#moving = null;
      if (answer instanceof Refusal) throw answer;
      if (answer) return;
    }
    await this.send("POST", "/moves", move, seat);
  }

  /** Send a command that gives this device a seat. @param {string} path @param {object} [body] */
  async takeSeat(path, body) {
    /** @type {Seated} */
    const seated = await request("POST", this.path + path, { body, givesASeat: true });
    holdSeats(this.code, [seated]);
    this.#hello();
    return seated;
  }

  /** Tell the table that somebody is at this screen, so that it does not go on without them. */
  signOfLife() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (performance.now() - this.#lastSignOfLife < SIGN_OF_LIFE_MS) return;
    this.#lastSignOfLife = performance.now();
    this.#socket.send("here");
  }

  #connect() {
    clearTimeout(this.#retry);
    if (this.closed) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}/live`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => this.#hello();
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#silence);
      this.#silence = this.#retryMs = 0;
      this.onState("online");
      if (data === "pong") return;
      const said = JSON.parse(data);
      if (!said.refused) this.#receive(said);
      else if (said.refused.turn === this.#moving?.move.turn)
        this.#moving?.settle(new Refusal(said.detail, said.status, said.kind));
    };
  }

  /** @param {PublicRoom} room */
  #receive(room) {
    if (room.closed) {
      this.room = room;
      return this.#end();
    }
    if (room.version < (this.room?.version ?? 0)) return;
    this.room = room;
    const sent = this.#moving?.move;
    if (sent && (room.round !== sent.round || room.game?.turn !== sent.turn)) this.#moving?.settle(true);
    this.onRoom(room);
  }

  #hello() {
    const tokens = this.device.watchOnly ? [] : heldSeats(this.code).map((held) => held.token);
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ tokens: tokens.slice(-30) }));
    if (this.room) this.onRoom(this.room);
  }

  // A socket can die while it looks open; only silence after a ping shows that.
  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send("ping");
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#silence ||= setTimeout(() => this.#lost(), SILENCE_MS);
  }

  #drop() {
    clearTimeout(this.#silence);
    this.#silence = 0;
    this.#moving?.settle(this.closed);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = null;
  }

  async #lost() {
    this.#drop();
    if (this.closed) return;
    this.onState("offline");
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2 + 250);
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (0.75 + Math.random() / 2));
    // A socket cannot say why it failed, but a request can; and it keeps the game going where sockets are blocked.
    try {
      await this.send("GET", "");
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) this.#end();
    }
  }

  #end() {
    this.closed = true;
    this.#drop();
    this.onState("closed");
  }
}
