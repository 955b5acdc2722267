// Stays connected to one room, and sends its commands.
import { attempt, Refusal, request } from "./api.js";
import { heldSeats, holdSeats } from "./memory.js";

/** @import { Room } from "./types.js" */

const PING_MS = 4000;
const SILENCE_MS = 4000;
const LONGEST_RETRY_MS = 2500;

export class Connection {
  /** @type {Room | null} */
  room = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = 0;
  #retry = 0;
  #silence = 0;

  /**
   * @param {string} code
   * @param {{watchOnly: boolean, opener: boolean}} who `opener` has the key that opened the table
   * @param {(room: Room) => void} onRoom
   * @param {(state: "online" | "offline" | "closed") => void} onState
   */
  constructor(code, who, onRoom, onState) {
    this.code = code;
    this.path = `/api/rooms/${code}`;
    this.who = who;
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

  /** The token for a seat, if this device holds it. @param {number | null} number */
  token(number) {
    const seat = number === null || this.who.watchOnly ? undefined : this.room?.seats[number];
    return heldSeats(this.code).find((held) => held.id === seat?.id && held.tenure === seat.tenure)?.token;
  }

  /** The numbers of the seats that this device holds. */
  get mine() {
    return (this.room?.seats ?? []).map((_, number) => number).filter((number) => this.token(number));
  }

  get isHost() {
    if (!this.room || this.who.watchOnly) return false;
    const unseated = this.who.opener && !this.mine.length && !this.room.seats.some((seat) => seat.opener);
    return unseated || Boolean(this.token(this.room.host));
  }

  /**
   * Send a command as `seat`: by default the host, or else this device's first seat.
   * @param {string} method @param {string} path @param {object} [body] @param {number} [seat]
   */
  async send(method, path, body, seat) {
    const token = this.token(seat ?? this.room?.host ?? null) ?? this.token(this.mine[0] ?? null);
    const answer = await request(method, this.path + path, { body, token });
    if (answer?.version > (this.room?.version ?? 0)) this.#receive(answer);
    return answer;
  }

  /** As `send`, but a refusal is shown. @param {Parameters<Connection["send"]>} command */
  ask(...command) {
    return attempt(() => this.send(...command));
  }

  /** Send a command that gives this device a seat. @param {string} path @param {object} [body] */
  async takeSeat(path, body) {
    const answer = await request("POST", this.path + path, { body });
    holdSeats(this.code, [answer]);
    this.#hello();
    return answer;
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
      if (data !== "pong") this.#receive(JSON.parse(data));
    };
  }

  /** @param {Room} room */
  #receive(room) {
    if (room.closed) return this.#end();
    if (room.version < (this.room?.version ?? 0)) return;
    this.room = room;
    for (const [number, seat] of room.seats.entries()) {
      // The one-tap game seats a player called You, which is true on one screen only.
      if (seat.name === "You" && !this.token(number)) seat.name = `Player ${number + 1}`;
    }
    this.onRoom(room);
  }

  #hello() {
    const tokens = this.who.watchOnly ? [] : heldSeats(this.code).map((held) => held.token);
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
