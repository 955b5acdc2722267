// A first game explains itself: each hint is shown when it first applies.

import { wentAgain } from "../../board/scripts/story.js";
import { recall, remember } from "../../shared/scripts/memory.js";
import { backWords, say } from "../../shared/scripts/words.js";

/** @import { PublicMove, PublicRoom, PublicSeat, Sight } from "api" */
/** @import { Scene } from "./game.js" */

/** The names of those who have played a game. @returns {string[]} */
const taught = () => recall("taught", []);
/** @param {PublicSeat} seat */
const pupil = ({ name, unnamed }) => (unnamed ? "" : name);
/** A replay begins in the middle, and follows a review. @param {PublicRoom} room @param {number} seat */
const isNew = (room, seat) => room.practice !== "retry" && !taught().includes(pupil(room.seats[seat]));

/** @param {string[]} names */
export const noteTaught = (names) => remember("taught", [...new Set([...names, ...taught()])]);
/** For anybody who plays on this device. @param {Scene} scene */
export const isFirstGame = ({ room, held }) => held.some((seat) => isNew(room, seat));
/** @param {Scene} scene */
export const isNewcomersTurn = ({ room, game, myTurn }) => myTurn && isNew(room, game.to_move ?? 0);
/** @param {Scene} scene */
export const finishFirstGame = ({ room, held }) => noteTaught(held.map((seat) => pupil(room.seats[seat])));

/** What to say when it is a newcomer's turn. @param {PublicRoom} room @param {Sight} game */
export function hintFor(room, game) {
  const seat = game.to_move;
  if (seat === null || !game.back) return null;
  const earlier = room.moves.filter((move) => move.seat === seat).length;
  const colours = backWords(game.back);
  if (earlier === 0) return say("hint.first", { colours });
  if (earlier > 4 || wentAgain(room, game.turn - 1)) return null;
  if (earlier === 1) return say("hint.glowing", { colours });
  if (!game.back.some((colour) => game.tanks[seat][colour])) return say("hint.no_match");
  if (earlier === 2) return say("hint.goal", { goal: room.goal });
  return earlier === 3 ? say("hint.tall") : null;
}

/** Why the cards went where they did, the first time that it happens. @param {PublicRoom} room @param {PublicMove} move */
export function lessonFrom(room, move) {
  if (room.moves.find((each) => each.kind === move.kind) !== move) return null;
  if (move.kind === "scored") return say("hint.safe");
  return move.kind === "stole" ? say(room.rules === "direct" ? "hint.to_score" : "hint.to_tank") : null;
}

/** A lesson stays until its newcomer has moved again, however fast the others play. @param {Scene} scene */
export function standingLessons({ room, game, held }) {
  const learners = held.filter((seat) => isNew(room, seat));
  if (!learners.length || game.over) return [];
  const moves = room.moves.slice(0, game.turn);
  const since = Math.max(0, ...learners.map((seat) => moves.map((move) => move.seat).lastIndexOf(seat)));
  return moves.slice(since).flatMap((move) => lessonFrom(room, move) ?? []);
}
