// What the table says aloud, and how long each line is worth saying.

import { creatures } from "../../board/scripts/names.js";
import { tellGoal, tellHeadStarts, tellMove } from "../../board/scripts/story.js";
import { byId } from "../../shared/scripts/dom.js";
import { backWords, say, sentences } from "../../shared/scripts/words.js";
import { sayAgain, sayAloud, voice } from "./aloud.js";
import { hintFor, isFirstGame, isNewcomersTurn, lessonFrom } from "./hints.js";

/** @import { PublicMove } from "api" */
/** @import { Scene } from "./game.js" */
/** @import { Saying } from "./voice.js" */

const PATIENCE_MS = { others: 1500, small: 6000 };

/** @param {(string | false | null | undefined)[]} texts @returns {Saying[]} */
const cues = (...texts) => texts.flatMap((text) => (text ? [{ text, cue: true }] : []));

export class Narrator {
  /** @type {Scene | null} */
  #told = null;
  /** @type {Saying[]} */
  #standing = [];

  constructor() {
    byId("felt").addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(".deck")) sayAgain();
    });
    // The rematch's button goes with the dialog.
    byId("ending").addEventListener("close", () => {
      if (this.#told?.game.to_move !== null || byId("to-rematch").hidden) return;
      voice.moveOn(true);
      sayAloud(cues(say("aloud.crown")));
    });
  }

  /** There is no game. */
  rest() {
    if (this.#standing.length && !this.#told) return;
    this.#told = null;
    this.#standing = cues(say("aloud.ready"));
    voice.hush();
    sayAloud(this.#standing, []);
  }

  /** A move has begun, so it is too late to say what to tap. */
  beginMove() {
    voice.moveOn(false);
  }

  /** Each of these says whether it will be heard. @param {string} text */
  advise(text) {
    voice.moveOn(false);
    return sayAloud(this.#standing, cues(text));
  }

  /** @param {Scene} scene @param {string} headline */
  tell(scene, headline) {
    const { room, game, held } = scene;
    const since = this.#told?.room.round === room.round ? this.#told.game.turn : null;
    // After a lost connection there can be many, and only the last time round the table is news.
    const moves = room.moves.slice(Math.max(since ?? game.turn, game.turn - room.seats.length), game.turn);
    if (since === null) voice.hush();
    // Whoever has moved is no longer waiting to hear what went before.
    else voice.moveOn(moves.some((move) => held.includes(move.seat)));
    const terms = [tellGoal(room), tellHeadStarts(room.head_starts, scene.players)].filter(Boolean);
    const goal = game.turn === 0 ? terms.map((text) => ({ text })) : [];
    const news = moves.flatMap((move) => report(scene, move, move === moves[moves.length - 1]));
    const isNew = since === null || !room.moves.some((move) => move.seat === game.to_move);
    this.#told = scene;
    this.#standing = [...goal, ...cues(headline, ...whatNext(scene, true))];
    return sayAloud(this.#standing, [...goal, ...news, ...cues(headline, ...whatNext(scene, isNew))]);
  }
}

/** @param {Scene} scene @param {PublicMove} move @param {boolean} latest @returns {Saying[]} */
function report(scene, move, latest) {
  const { room, game, players, held } = scene;
  const [byMe, toMe] = [held.includes(move.seat), held.includes(move.target)];
  if (!latest && !byMe && !toMe) return [];
  const [mover, owner] = [players[move.seat], players[move.target]];
  const missed = () =>
    move.by === "bot" && !toMe
      ? say("aloud.missed", { mover })
      : say(move.kind === "kept" ? "aloud.kept" : "aloud.gave", {
          mover,
          owner,
          cards: say(`one.${move.face}`),
        });
  const inFull = move.taken || move.by === "timer" || move.by === "stand-in";
  const lesson = isFirstGame(scene) && lessonFrom(room, move);
  const matters = byMe || (toMe && move.taken) || game.over;
  const patience = matters ? undefined : toMe || lesson ? PATIENCE_MS.small : PATIENCE_MS.others;
  const scored = byMe && latest && move.kind === "scored" && !game.over;
  const total = scored && say("aloud.so_far", { score: game.scores[move.seat], goal: room.goal });
  return [{ text: sentences(inFull ? tellMove(move, players) : missed(), total, lesson), patience }];
}

/** The back, and what to tap, by its picture. @param {Scene} scene @param {boolean} fromScratch */
function whatNext(scene, fromScratch) {
  const { room, game, players, held, myTurn } = scene;
  if (game.to_move === null) {
    const count = game.scores[players.findIndex(({ you }) => you)];
    const offered = byId("to-rematch").offsetWidth > 0;
    const why = room.ending && room.ending !== "goal" && say(`ended.${room.ending}`);
    const stickers = [...byId("places").querySelectorAll(".caption")].map(
      ({ textContent }) => textContent ?? "",
    );
    const onward = say(document.getElementById("play-next") ? "aloud.next_bot" : "aloud.rematch");
    const told = [...new Set(stickers)].map((feat) => say("aloud.sticker", { feat }));
    return [why, count > 0 && say("aloud.total", { count }), ...told, offered && onward];
  }
  if (!game.back) return [];
  if (held.includes(game.to_move) && room.seats[game.to_move].stand_in) return [say("aloud.come_back")];
  const colours = backWords(game.back);
  const card = say("turn.card", { colours });
  if (!myTurn) return [!room.seats[game.to_move].bot && card];
  if (fromScratch) {
    const theirs = creatures(room).map(({ name, twin }, seat) => {
      const topic = seat === game.to_move ? "yours" : "theirs";
      // A bot's tank is never this device's.
      const kind = /** @type {"theirs.fish"} */ (`${topic}.${name}`);
      return sentences(say(kind, { owner: players[seat] }), twin > 0 && say("aloud.twin", { number: twin }));
    });
    const [yours] = theirs.splice(game.to_move, 1);
    const first = isNewcomersTurn(scene);
    const hint = say("hint.first", { colours });
    return [yours, hint, first && say("aloud.matching"), ...theirs, first && say("aloud.again")];
  }
  const hint = isNewcomersTurn(scene) ? hintFor(room, game) : null;
  return [!hint?.includes(colours) && card, hint];
}
