// The twin of mantis.core.odds: what can be worked out from the cards that have been seen.
import { CARDS_PER_COLOUR, COLOURS, cardText, sum } from "./rules.js";

/** @import { Colour, Position, View } from "./rules.js" */

/** The colours that the top card can have. @typedef {{face: Colour, chance: number}[]} Odds */

/** @param {View} view @param {Colour} colour */
const unflipped = ({ moves }, colour) =>
  CARDS_PER_COLOUR - moves.filter(({ face }) => face === colour).length;
/** @param {View} view @param {Colour} colour */
const inPile = (view, colour) =>
  unflipped(view, colour) - sum(view.opening_tanks.map((tank) => tank[colour] ?? 0));
/** @param {View} view */
export const flippedCards = ({ moves }) => new Set(moves.map(({ face, back }) => cardText(face, back)));

/** With no memory, one in three each. @param {View} view @returns {Odds} */
export const plainOdds = ({ game }) => (game.back ?? []).map((face) => ({ face, chance: 1 / 3 }));

/** Exact odds: each card with this back must have been neither flipped nor dealt. @param {View} view @returns {Odds} */
export function countedOdds(view) {
  const back = view.game.back ?? [];
  const flipped = flippedCards(view);
  const faces = back.filter((face) => inPile(view, face) && !flipped.has(cardText(face, back)));
  const weights = faces.map((face) => inPile(view, face) / unflipped(view, face));
  return faces.map((face, at) => ({ face, chance: weights[at] / sum(weights) }));
}

/** Each tank's chance of a hit; empty once the game is over. @param {View} view @param {Odds} odds */
export function hitChances({ game }, odds) {
  const total = (/** @type {Odds} */ some) => sum(some.map(({ chance }) => chance));
  return game.over
    ? []
    : game.tanks.map((tank) => total(odds.filter(({ face }) => tank[face])) / total(odds));
}

/** @param {View} view @returns {Position} */
export function positionOf(view) {
  const { rules, goal, game } = view;
  const tanks = game.tanks.map((tank) => COLOURS.map((colour) => tank[colour] ?? 0));
  const supply = COLOURS.map((colour) => inPile(view, colour));
  return { rules, goal, mover: game.to_move ?? 0, scores: game.scores, tanks, supply };
}

/** The seats from the mover round. @param {Position} position */
export const inTurnOrder = ({ mover, scores }) => scores.map((_, step) => (mover + step) % scores.length);
