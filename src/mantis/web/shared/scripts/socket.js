// Stays connected to one room on the server.
import { Refusal } from "./api.js";

/** @import { Follower, Move } from "./rooms.js" */

const PING_MS = 4000;
const SILENCE_MS = 4000;
const LONGEST_RETRY_MS = 2500;
const SIGN_OF_LIFE_MS = 3000;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #closed = false;
  #retryMs = 0;
  #retry = 0;
  #silence = 0;
  #lastSignOfLife = -SIGN_OF_LIFE_MS;
  /** The move that the socket has yet to answer. @type {{move: Move, settle: (how: boolean | Refusal) => void} | null} */
  #moving = null;

  /** @param {Follower} follower */
  constructor(follower) {
    this.follower = follower;
    this.#connect();
    setInterval(() => this.#ping(), PING_MS);
    const wake = () => (this.#socket ? this.#ping() : this.#connect());
    for (const event of ["online", "offline", "pageshow", "visibilitychange"]) addEventListener(event, wake);
    // Another tab may have sat down.
    addEventListener("storage", (event) => event.key?.endsWith(follower.code) && this.hello());
  }

  /** @param {Move} move @param {string} token */
  async move(move, token) {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN || this.#moving) return false;
    /** @type {boolean | Refusal} */
    const answer = await new Promise((settle) => {
      this.#moving = { move, settle };
      socket.send(JSON.stringify({ move, token }));
      this.#expectAnswer();
    });
    this.#moving = null;
    if (answer instanceof Refusal) throw answer;
    return answer;
  }

  hello() {
    const { follower } = this;
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify({ tokens: follower.tokens.slice(-30) }));
    if (follower.room && !this.#closed) follower.receive(follower.room);
  }

  signOfLife() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (performance.now() - this.#lastSignOfLife < SIGN_OF_LIFE_MS) return;
    this.#lastSignOfLife = performance.now();
    this.#socket.send("here");
  }

  close() {
    this.#closed = true;
    this.#drop();
  }

  #connect() {
    clearTimeout(this.#retry);
    if (this.#closed) return;
    const { follower } = this;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/rooms/${follower.code}/live`);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => this.hello();
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#silence);
      this.#silence = this.#retryMs = 0;
      follower.onState("online");
      if (data !== "pong") this.#hear(JSON.parse(data));
    };
  }

  /** @param {import("api").PublicRoom | {refused: Move, detail: string, status: number, kind: string}} said */
  #hear(said) {
    const sent = this.#moving?.move;
    if ("refused" in said) {
      if (said.refused.turn === sent?.turn)
        this.#moving?.settle(new Refusal(said.detail, said.status, said.kind));
      return;
    }
    this.follower.receive(said);
    const { room } = this.follower;
    if (sent && (room?.round !== sent.round || room.game?.turn !== sent.turn)) this.#moving?.settle(true);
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
    this.#moving?.settle(this.#closed);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.#drop();
    if (this.#closed) return;
    this.follower.onState("offline");
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2 + 250);
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (0.75 + Math.random() / 2));
    // A socket cannot say why it failed, but a request can; and it keeps the game going where sockets are blocked.
    this.follower.catchUp();
  }
}
