// A first game explains itself: each hint is shown when it first applies.

import { wentAgain } from "../../board/scripts/story.js";
import { recall, remember } from "../../shared/scripts/memory.js";
import { backWords, say } from "../../shared/scripts/words.js";
/** @import { PublicMove, PublicRoom, Sight } from "api" */

/** A replay begins in the middle, and follows a review. @param {PublicRoom} room */
export const isFirstGame = (room) => room.practice !== "retry" && !recall("played", false);
export const finishFirstGame = () => remember("played", true);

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
