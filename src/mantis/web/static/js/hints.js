// A first game explains itself: each hint is shown when it first applies.
import { recall, remember } from "./memory.js";
import { backWords } from "./words.js";
/** @import { Move, Position, Room } from "./types.js" */

export const isFirstGame = () => !recall("played", false);
export const finishFirstGame = () => remember("played", true);

/** What to say when it is a newcomer's turn. @param {Room} room @param {Position} game */
export function hintFor(room, game) {
  const seat = game.to_move;
  if (seat === null || !game.back) return null;
  const earlier = room.moves.filter((move) => move.seat === seat);
  const holds = (/** @type {number} */ tank) => game.back?.some((colour) => game.tanks[tank][colour]);
  const colours = `The next card is ${backWords(game.back)}.`;
  if (earlier.length === 0) return `${colours} Tap your tank to score, or another to steal.`;
  if (earlier.length > 4 || room.moves.at(-1)?.seat === seat) return null;
  if (earlier.length === 1) return `${colours} Glowing stacks could match it!`;
  if (!holds(seat)) return "Nothing in your tank can match this card. How about a steal?";
  if (earlier.length === 2) return `Only scored cards count. The first to ${room.goal} wins!`;
  return earlier.length === 3 ? "Tall stacks tempt thieves, so score yours when you can." : null;
}

/** Why the cards went where they did, the first time that it happens. @param {Room} room @param {Move} move */
export function lessonFrom(room, move) {
  /** @param {Move} each */
  const kind = (each) => (!each.taken ? "miss" : each.seat === each.target ? "score" : "steal");
  if (room.moves.find((each) => kind(each) === kind(move)) !== move) return "";
  if (kind(move) === "score") return " Scored cards are safe.";
  if (kind(move) === "miss") return "";
  return room.rules === "direct" ? " They score at once." : " They go to the thief's tank.";
}
