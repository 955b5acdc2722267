// The verdict on a move that is tried again. The review has priced every choice, and leaves that for the replay.
import { byId, fill } from "../../shared/scripts/dom.js";
import { recall, remember } from "../../shared/scripts/memory.js";
import { percent, say } from "../../shared/scripts/words.js";

/** @import { MoveReview, PublicRoom } from "api" */

/** As in coach/findings.py. */
const NEAR_TIE = 0.02;

/** @param {string} code the replay's @param {MoveReview} move */
export function expectSecondTry(code, { turn, choices }) {
  remember("second-try", { code, turn, wins: choices.map((choice) => choice.win) });
}

/** It stays until that player moves again. @param {PublicRoom} room */
function verdictAt(room) {
  const { code, turn, wins } = recall("second-try", { code: "", turn: 0, wins: [0] });
  const [tried, ...since] = room.moves.slice(turn);
  if (code !== room.code || !tried) return null;
  if (since.some((move) => move.seat === tried.seat)) return null;
  const [chosen, best] = [wins[tried.target], Math.max(...wins)];
  if (chosen === best) return say("retried.best");
  if (best - chosen < NEAR_TIE) return say("retried.fine");
  return say("retried.worse", { chosen: percent(chosen), best: percent(best) });
}

/** @param {PublicRoom} room */
export function drawSecondTry(room) {
  const verdict = verdictAt(room) ?? "";
  // A screen reader would say it again after every bot's move.
  if (byId("second-try").textContent !== verdict) fill(byId("second-try"), verdict);
  // The ending covers the table.
  fill(byId("last-try"), verdict);
}
