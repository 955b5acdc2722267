// The game on the table: it shows each room in turn, and turns taps into moves.
import { attempt, Refusal } from "./api.js";
import { Board } from "./board.js";
import { byId, el, fill, icon, refill, sprite, toast } from "./dom.js";
import { Ending } from "./ending.js";
import { finishFirstGame, hintFor, isFirstGame, lessonFrom } from "./hints.js";
import { actOut, pause } from "./motion.js";
import { sound } from "./sounds.js";
import { listenForTaps } from "./taps.js";
import { backWords, Narrator, percent } from "./words.js";

/** @import { Connection } from "./connection.js" */
/** @import { Advice, Position, Room } from "./types.js" */

const NORMAL_PACE = 3;
const MOST_MOVES_BEHIND = 3;
/** A finger that was already on its way down must not play the new card. */
const SETTLE_MS = 200;

export class GameTable {
  /** @type {Room[]} */
  #queue = [];
  /** @type {Room | null} */
  #shown = null;
  /** @type {Board | null} */
  #board = null;
  /** @type {Advice | null} */
  #advice = null;
  #narrator = new Narrator([], null);
  #layout = "";
  #busy = false;
  #sending = false;
  #deadline = 0;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.ending = new Ending(connection);
    listenForTaps(
      byId("felt"),
      () => this.#ready,
      (target) => this.#move(target),
    );
    setInterval(() => this.#drawTimer(), 250);
  }

  /** @param {Room} room */
  show(room) {
    this.#deadline = room.seconds_left === null ? 0 : performance.now() + 1000 * room.seconds_left;
    this.#queue.push(room);
    if (!this.#busy) this.#catchUp();
  }

  get #myTurn() {
    return Boolean(this.connection.token(this.#shown?.game?.to_move ?? null));
  }

  get #ready() {
    return this.#myTurn && !this.#busy && !this.#sending;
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

  /** @param {Room} room */
  async #advance(room) {
    const before = this.#shown?.round === room.round ? this.#shown.game : null;
    const game = room.game;
    if (!game) {
      this.#shown = null;
      return this.ending.close();
    }
    const board = this.#boardFor(room);
    const move = room.moves.at(-1);
    const behind = (this.#queue.at(-1)?.game?.turn ?? game.turn) - game.turn;
    if (move && before?.turn === game.turn - 1 && behind < MOST_MOVES_BEHIND && !document.hidden) {
      const slowness = Math.max(0.15, room.settings.pace / NORMAL_PACE) / (1 + behind / 2);
      this.#arm();
      fill(byId("story"), this.#narrator.attempt(move));
      fill(byId("offers"));
      await actOut(board, move, before, game, slowness, () => fill(byId("story"), this.#story(room)));
    }
    this.#shown = room;
    const moved = before?.turn !== game.turn;
    if (moved) this.#advice = null;
    this.#draw();
    if (game.over) this.ending.show(room, game, this.#narrator, moved);
    else this.ending.close();
    if (moved) await this.#announce(room, game, before !== null);
  }

  /** @param {Room} room */
  #boardFor(room) {
    const { mine } = this.connection;
    const names = room.seats.map((seat) => seat.name);
    const layout = JSON.stringify([names, room.goal, mine]);
    if (!this.#board || layout !== this.#layout) {
      this.#layout = layout;
      this.#narrator = new Narrator(names, mine.length === 1 ? mine[0] : null);
      this.#board = new Board(byId("felt"), names, room.goal, mine[0] ?? 0, mine.length ? "button" : "div");
      if (this.#shown?.round === room.round) this.#draw();
    }
    return this.#board;
  }

  /** @param {Room} room */
  #story(room) {
    const move = room.moves.at(-1);
    if (!move) return `The first to score ${room.goal} cards wins.`;
    return this.#narrator.outcome(move) + (isFirstGame() ? lessonFrom(room, move) : "");
  }

  #draw() {
    const room = this.#shown;
    const game = room?.game;
    if (!room || !game || !this.#board) return;
    const again = room.moves.at(-1)?.seat === game.to_move;
    const teaching = this.#myTurn && isFirstGame();
    this.#board.draw(game, (seat) => this.#label(room, game, seat), teaching || room.settings.odds);
    const headline =
      game.to_move === null ? [this.#narrator.result(game)] : this.#narrator.turn(game.to_move, again);
    fill(byId("headline"), ...headline.map((piece) => el("span", {}, piece)));
    byId("felt").classList.toggle("my-turn", this.#myTurn);
    byId("felt").classList.toggle("again", again);
    byId("felt").classList.toggle("coached", this.#advice !== null);
    byId("felt").dataset.turn = `${game.turn}`;
    const hint = this.#advice?.why ?? (teaching ? hintFor(room, game) : null);
    const mover = game.to_move === null ? null : room.seats[game.to_move];
    const absent =
      mover?.away && !mover.stand_in && !this.#myTurn && `${mover.name} has lost touch with the table.`;
    fill(byId("story"), room.trouble ?? (absent || hint || this.#story(room)));
    byId("story").classList.toggle("hint", Boolean(hint));
    refill(byId("offers"), ...this.#offers(room, game));
    this.#drawLog(room);
    this.#arm();
    document.title = `${headline.join("")} · Mantis`;
  }

  /** @param {Room} room @param {Position} game @param {number} number */
  #label(room, game, number) {
    const seat = room.seats[number];
    const choice = this.#advice?.moves[number];
    const chance = room.hit_chances?.[number];
    const status = seat.stand_in
      ? "Bot standing in"
      : seat.away && !this.connection.token(number)
        ? "Away"
        : undefined;
    const odds = chance === undefined ? undefined : `${Math.round(3 * chance)} in 3`;
    return {
      action: this.#myTurn ? (number === game.to_move ? "Score" : "Steal") : undefined,
      note: choice ? `hit ${percent(choice.hit)}, win ${percent(choice.win)}` : odds,
      best: this.#advice?.best === number,
      status,
      icon: seat.bot || seat.stand_in ? "bot" : status ? "away" : "person",
    };
  }

  /** The buttons beside the draw pile. @param {Room} room @param {Position} game */
  #offers(room, game) {
    const { connection } = this;
    /** @param {string} key @param {string} text @param {() => unknown} onclick */
    const offer = (key, text, onclick) => [el("button", { "data-key": key, onclick }, icon(key), text)];
    if (game.to_move === null) return offer("crown", "See the places", () => this.ending.open());
    const replaced = connection.mine.find((number) => room.seats[number].stand_in);
    if (replaced !== undefined) {
      const path = `/seats/${room.seats[replaced].id}/stand-in`;
      return offer("person", "I'm back", () => connection.ask("DELETE", path, undefined, replaced));
    }
    const mover = room.seats[game.to_move];
    if (this.#myTurn) {
      return room.settings.coach && !this.#advice
        ? offer("coach", "Ask the coach", () => this.#askCoach())
        : [];
    }
    if (!mover.away || mover.stand_in || !connection.mine.length) return [];
    return offer("bot", "Let a bot stand in", () => connection.ask("PUT", `/seats/${mover.id}/stand-in`));
  }

  /** @param {Room} room */
  #drawLog(room) {
    const lines = room.moves.map((move, turn) => {
      const again = (room.moves[turn + 1]?.seat ?? room.game?.to_move) === move.seat ? " Another turn!" : "";
      const mark = el("span", { class: `chip ${move.face}` }, sprite(`mark-${move.face}`, "mark"));
      return el("li", {}, mark, this.#narrator.outcome(move) + again);
    });
    lines.unshift(el("li", {}, `The cards are dealt. The first to score ${room.goal} wins.`));
    lines.reverse();
    for (const log of document.querySelectorAll(".log"))
      fill(log, ...lines.map((line) => line.cloneNode(true)));
  }

  #drawTimer() {
    const seconds = Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    byId("timer").hidden = !this.#deadline;
    if (this.#deadline) fill(byId("timer"), `${seconds} s`);
  }

  #arm() {
    byId("felt").classList.toggle("ready", this.#ready);
    for (const tank of byId("felt").querySelectorAll("button.tank")) tank.ariaDisabled = `${!this.#ready}`;
  }

  /** @param {Room} room @param {Position} game @param {boolean} witnessed */
  async #announce(room, game, witnessed) {
    const card = this.#myTurn && game.back ? ` The card is ${backWords(game.back)}.` : "";
    const hint = byId("story").classList.contains("hint") ? ` ${byId("story").textContent}` : card;
    byId("announcer").append(el("p", {}, `${this.#story(room)} ${byId("headline").textContent}${hint}`));
    while (byId("announcer").children.length > 3) byId("announcer").firstChild.remove();
    if (game.over && witnessed) {
      sound("win");
      if (this.connection.mine.length) finishFirstGame();
    }
    if (game.to_move === null) return;
    const again = room.moves.at(-1)?.seat === game.to_move;
    if (again || this.#myTurn) sound(again ? "again" : "turn");
    if (!this.#myTurn) return;
    // Keyboard players start from their own tank; a finger or a mouse needs no focus ring.
    const focus = document.activeElement;
    if (focus?.matches(".tank:focus-visible")) this.#board?.tanks[game.to_move].focus();
    await pause(SETTLE_MS);
  }

  /** @param {number} target */
  async #move(target) {
    const room = this.#shown;
    if (!room?.game || room.game.to_move === null) return;
    this.#sending = true;
    this.#arm();
    try {
      await this.connection.send(
        "POST",
        "/moves",
        { turn: room.game.turn, target, round: room.round },
        room.game.to_move,
      );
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
    const advice = await attempt(() => this.connection.send("GET", "/advice"));
    if (!advice || advice.turn !== this.#shown?.game?.turn || this.#busy) return;
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    this.#advice = advice;
    this.#draw();
    byId("announcer").append(el("p", {}, advice.why));
    if (byKeyboard) this.#board?.tanks[advice.best].focus();
  }
}
