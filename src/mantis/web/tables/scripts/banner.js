// The words beside the draw pile: whose turn it is, what just happened, a hint, and the timer.
import { markTanks } from "../../board/scripts/board.js";
import { creature } from "../../board/scripts/cards.js";
import { creatures } from "../../board/scripts/names.js";
import { tellAttempt, tellGoal, tellResult, tellTurn, wentAgain } from "../../board/scripts/story.js";
import { byId, el, fill } from "../../shared/scripts/dom.js";
import { backWords, say, sentences } from "../../shared/scripts/words.js";
import { hintFor, isFirstGame, isNewcomersTurn, lessonFrom, standingLessons } from "./hints.js";
import { Narrator } from "./narrator.js";

/** @import { Scene } from "./game.js" */

const SAYINGS_KEPT = 3;

export class Banner {
  #deadline = 0;
  narrator = new Narrator();

  constructor() {
    setInterval(() => this.#drawTimer(), 250);
  }

  /** @param {number | null} seconds */
  countDown(seconds) {
    this.#deadline = seconds === null ? 0 : performance.now() + 1000 * seconds;
  }

  /** @param {Scene} scene */
  beginMove(scene) {
    const { room, game, players } = scene;
    this.narrator.beginMove();
    fill(byId("story"), tellAttempt(room.moves[game.turn - 1], players));
    fill(
      byId("hint"),
      sentences(...standingLessons(scene).filter((lesson) => byId("hint").textContent?.includes(lesson))),
    );
    fill(byId("offers"));
    byId("felt").classList.remove("coached");
  }

  /** @param {Scene} scene */
  endMove(scene) {
    fill(byId("story"), lastMove(scene));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { room, game, myTurn, advice } = scene;
    const theirs = creatures(room);
    const mover = game.to_move !== null && creature(theirs[game.to_move]);
    markTanks(byId("felt"), theirs);
    fill(byId("headline"), mover, headline(scene));
    fill(byId("story"), trouble(room) || holdUp(scene) || lastMove(scene));
    fill(byId("hint"), advice?.why ?? teaching(scene));
    byId("felt").classList.toggle("my-turn", myTurn);
    byId("felt").classList.toggle("first-game", isFirstGame(scene));
    byId("felt").classList.toggle("again", wentAgain(room, game.turn - 1));
    byId("felt").classList.toggle("coached", advice !== null);
    document.title = `${headline(scene)} · Mantis`;
  }

  /** Aloud, or else for a screen reader: never both. @param {Scene} scene */
  announce(scene) {
    if (this.narrator.tell(scene, headline(scene))) return;
    const { room, game, myTurn } = scene;
    const lesson = game.turn > 0 && isFirstGame(scene) && lessonFrom(room, room.moves[game.turn - 1]);
    const hint = isNewcomersTurn(scene) && hintFor(room, game);
    const card = myTurn && game.back && say("turn.card", { colours: backWords(game.back) });
    this.#read(sentences(lastMove(scene), lesson, headline(scene), hint || card));
  }

  /** @param {string} text */
  speak(text) {
    if (!this.narrator.advise(text)) this.#read(text);
  }

  /** @param {string} text */
  #read(text) {
    const announcer = byId("announcer");
    announcer.append(el("p", {}, text));
    while (announcer.children.length > SAYINGS_KEPT) announcer.firstChild?.remove();
  }

  #drawTimer() {
    const count = Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    byId("timer").hidden = !this.#deadline;
    if (this.#deadline) fill(byId("timer"), say("figure.seconds", { count }));
  }
}

/** @param {Scene} scene */
function headline({ room, game, players }) {
  if (game.to_move === null) return tellResult(game.winners, players);
  return say(wentAgain(room, game.turn - 1) ? "turn.again" : "turn.whose", { mover: players[game.to_move] });
}

/** @param {Scene} scene */
function lastMove({ room, game, players }) {
  const turn = game.turn - 1;
  if (turn < 0) return tellGoal(room);
  const firstAgain = room.moves.findIndex((_, each) => wentAgain(room, each)) === turn;
  return sentences(tellTurn(room, turn, players), firstAgain && say("turn.why_again"));
}

/** A small screen has room for two things to learn, and what to tap comes first. @param {Scene} scene */
function teaching(scene) {
  const hint = isNewcomersTurn(scene) && hintFor(scene.room, scene.game);
  const lessons = standingLessons(scene);
  if (!hint || lessons.length < 2) return sentences(...lessons, hint);
  const hasMoved = scene.room.moves.some((move) => move.seat === scene.game.to_move);
  return sentences(...(hasMoved ? lessons : [lessons[1], hint]));
}

/** The room gives the cause in English alone. @param {Scene["room"]} room */
function trouble(room) {
  return room.trouble && (document.documentElement.lang === "en" ? room.trouble : say("turn.paused"));
}

/** Why nothing is happening. @param {Scene} scene */
function holdUp({ room, game, players, myTurn }) {
  if (game.to_move === null || myTurn) return "";
  const { replaceable, stand_in, away } = room.seats[game.to_move];
  return (
    replaceable && !stand_in && say(away ? "turn.lost_touch" : "turn.slow", { mover: players[game.to_move] })
  );
}
