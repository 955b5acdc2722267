// The game on the table: it shows each room in turn, and turns taps into moves.

import { Board } from "../../board/scripts/board.js";
import { actOut, pause } from "../../board/scripts/motion.js";
import { cast } from "../../board/scripts/names.js";
import { sound } from "../../board/scripts/sounds.js";
import { wentAgain } from "../../board/scripts/story.js";
import { byKeyboard, listenForTaps } from "../../board/scripts/taps.js";
import { attempt, Refusal } from "../../shared/scripts/api.js";
import { byId, toast } from "../../shared/scripts/dom.js";
import { Banner } from "./banner.js";
import { Ending, isGlad } from "./ending.js";
import { finishFirstGame, isNewcomersTurn } from "./hints.js";
import { drawLog } from "./log.js";
import { drawOffers } from "./offers.js";
import { drawSecondTry } from "./second-try.js";
import { labelOf } from "./tags.js";

/** @import { PublicRoom, Sight, TurnAdvice } from "api" */
/** @import { Connection } from "./connection.js" */
/** @import { Who } from "../../shared/scripts/words.js" */

/**
 * The table as this screen shows it, which may be a move or two behind the server. It plays the seats in `held`.
 * @typedef {{room: PublicRoom, game: Sight, players: Who[], held: number[], myTurn: boolean, advice: TurnAdvice | null}} Scene
 */

const NORMAL_PACE = 3;
const MOST_MOVES_BEHIND = 3;
/** A finger that was already on its way down must not play the new card. */
const SETTLE_MS = 200;

export class GameTable {
  /** @type {PublicRoom[]} */
  #queue = [];
  /** @type {Scene | null} */
  #shown = null;
  /** @type {Board | null} */
  #board = null;
  #banner = new Banner();
  #layout = "";
  #busy = false;
  #sending = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.ending = new Ending(connection);
    listenForTaps(
      byId("felt"),
      () => this.#ready,
      (target) => this.#move(target),
    );
  }

  /** @param {PublicRoom} room */
  show(room) {
    this.#banner.countDown(room.seconds_left);
    this.#queue.push(room);
    if (!this.#busy) this.#catchUp();
  }

  get #ready() {
    return Boolean(this.#shown?.myTurn) && !this.#busy && !this.#sending;
  }

  async #catchUp() {
    this.#busy = true;
    try {
      for (let room = this.#queue.shift(); room; room = this.#queue.shift()) await this.#advance(room);
    } finally {
      this.#busy = false;
      this.#arm();
    }
  }

  /** @param {PublicRoom} room */
  async #advance(room) {
    const { connection } = this;
    const before = this.#shown?.room.round === room.round ? this.#shown : null;
    const game = room.game;
    if (!game) {
      this.#shown = null;
      this.#banner.narrator.rest();
      return this.ending.close();
    }
    const moved = before?.game.turn !== game.turn;
    const myTurn = game.to_move !== null && Boolean(connection.token(room.seats[game.to_move]));
    const mine = [...room.seats, ...room.waiting].filter((seat) => connection.token(seat));
    const scene = {
      room,
      game,
      players: cast(room, mine),
      held: room.seats.flatMap((seat, number) => (connection.token(seat) ? [number] : [])),
      myTurn,
      advice: (!moved && before?.advice) || null,
    };
    const board = this.#boardFor(scene, before !== null);
    const behind = (this.#queue[this.#queue.length - 1]?.game?.turn ?? game.turn) - game.turn;
    if (before?.game.turn === game.turn - 1 && behind < MOST_MOVES_BEHIND && !document.hidden) {
      const slowness = Math.max(0.15, room.settings.pace / NORMAL_PACE) / (1 + behind / 2);
      this.#arm();
      this.#banner.beginMove(scene);
      const move = room.moves[before.game.turn];
      await actOut(board, move, before.game, game, slowness, () => this.#banner.endMove(scene));
    }
    this.#shown = scene;
    this.#draw();
    if (game.over) await this.ending.show(scene, moved);
    else this.ending.close();
    if (moved) await this.#announce(scene, before !== null);
  }

  /** @param {Scene} scene @param {boolean} sameGame */
  #boardFor({ room }, sameGame) {
    const nearest = room.seats.findIndex((seat) => this.connection.token(seat));
    const mine = [...room.seats, ...room.waiting].filter((seat) => this.connection.token(seat));
    // A tank finds out for itself whether a whole name fits.
    const names = cast(room, mine, true)
      .slice(0, room.seats.length)
      .map(({ name }) => name);
    const layout = JSON.stringify([names, room.goal, nearest]);
    if (!this.#board || layout !== this.#layout) {
      this.#layout = layout;
      this.#board = new Board(
        byId("felt"),
        names,
        room.goal,
        Math.max(0, nearest),
        nearest < 0 ? "div" : "button",
      );
      if (sameGame) this.#draw();
    }
    return this.#board;
  }

  #draw() {
    const { connection } = this;
    const scene = this.#shown;
    if (!scene || !this.#board) return;
    const showMatches = scene.room.settings.odds || isNewcomersTurn(scene);
    this.#board.draw(scene.game, (seat) => labelOf(scene, seat, connection), showMatches);
    byId("felt").dataset.turn = `${scene.game.turn}`;
    this.#banner.draw(scene);
    drawOffers(scene, connection, () => this.#askCoach());
    drawLog(scene);
    if (scene.room.practice === "retry") drawSecondTry(scene.room);
    this.#arm();
  }

  #arm() {
    byId("felt").classList.toggle("ready", this.#ready);
    for (const tank of byId("felt").querySelectorAll("button.tank"))
      tank.setAttribute("aria-disabled", `${!this.#ready}`);
  }

  /** @param {Scene} scene @param {boolean} witnessed */
  async #announce(scene, witnessed) {
    const { room, game, myTurn } = scene;
    this.#banner.announce(scene);
    if (game.over && witnessed) {
      sound(isGlad(scene) ? "win" : "over");
      finishFirstGame(scene);
    }
    if (game.to_move === null) return;
    const again = wentAgain(room, game.turn - 1);
    if (again || myTurn) sound(again ? "again" : "turn");
    if (!myTurn) return;
    // Keyboard players start from their own tank; a finger or a mouse needs no focus ring.
    if (byKeyboard() && document.activeElement?.matches(".tank")) this.#board?.tanks[game.to_move].focus();
    await pause(SETTLE_MS);
  }

  /** @param {number} target */
  async #move(target) {
    if (!this.#shown || this.#shown.game.to_move === null) return;
    const { room, game } = this.#shown;
    const mover = room.seats[this.#shown.game.to_move];
    this.#sending = true;
    this.#arm();
    try {
      await this.connection.move({ turn: game.turn, target, round: room.round }, mover);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A conflict means that this page was behind, and catching up is the whole answer.
      if (error.status === 409) await this.connection.ask("GET", "");
      else toast(error.message);
    } finally {
      this.#sending = false;
      this.#arm();
    }
  }

  async #askCoach() {
    /** @type {TurnAdvice | undefined} */
    const advice = await attempt(() => this.connection.send("GET", "/advice"));
    if (!advice || !this.#shown || advice.turn !== this.#shown.game.turn || this.#busy) return;
    this.#shown.advice = advice;
    this.#draw();
    this.#banner.speak(advice.why);
    if (byKeyboard()) this.#board?.tanks[advice.best].focus();
  }
}
