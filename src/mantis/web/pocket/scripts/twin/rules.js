// The twin of mantis.core: the cards, the one rule that moves a game on, and who wins.

/** @import { GameRecord, PublicMove, PublicRoom, Sight } from "api" */

/** @typedef {PublicMove["face"]} Colour */
/** @typedef {PublicRoom["rules"]} Rules */
/**
 * What lies on the table. A tank and the pile's `supply` hold a number for each of `COLOURS`.
 * @typedef {{rules: Rules, goal: number, mover: number, scores: number[], tanks: number[][], supply: number[]}} Position
 */

/** @type {Colour[]} */
export const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple", "pink"];
export const RULES = ["standard", "direct"];
export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const MIN_GOAL = 5;
export const MAX_GOAL = 20;
export const CARDS_PER_COLOUR = 15;
const CARDS_DEALT = 4;
const LETTERS = "ROYGBPK";

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];
/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @param {number[]} numbers @param {number} index @param {number} more */
const added = (numbers, index, more) => numbers.map((number, at) => (at === index ? number + more : number));

/** A card as a record writes it, such as `G/RGB`. @param {Colour} face @param {Colour[]} back */
export const cardText = (face, back) => `${letter(face)}/${back.map(letter).join("")}`;
/** @param {Colour} colour */
const letter = (colour) => LETTERS[COLOURS.indexOf(colour)];

export const BACKS = COLOURS.flatMap((first, one) =>
  COLOURS.flatMap((second, two) =>
    two > one ? COLOURS.slice(two + 1).map((third) => [first, second, third]) : [],
  ),
);
/** Every back three times, once with each of its colours as the face. */
export const CARDS = Object.fromEntries(
  BACKS.flatMap((back) => back.map((face) => [cardText(face, back), { face, back }])),
);

export function shuffled() {
  const left = Object.keys(CARDS);
  return upTo(left.length).flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

/** @param {Rules} rules */
export const stealsScore = (rules) => rules === "direct";
/** @param {Rules} rules @param {number} seats */
export const stealsEarnATurn = (rules, seats) => rules === "standard" && seats === 2;
/** @param {Rules} rules @param {number} seats */
export const usualGoal = (rules, seats) => (rules === "standard" && seats === 2 ? 15 : 10);
/** A hit takes at least two cards. @param {number} goal */
export const mostHeadStart = (goal) => goal - 2;

/**
 * The move rule: the mover flips a card of this colour into the tank of seat `target`.
 * @param {Position} position @param {number} target @param {number} face @returns {Position}
 */
export function after({ rules, goal, mover, scores, tanks, supply }, target, face) {
  const held = tanks[target][face];
  let next = (mover + 1) % scores.length;
  tanks = [...tanks];
  tanks[target] = added(tanks[target], face, held ? -held : 1);
  if (held && (target === mover || stealsScore(rules))) {
    scores = added(scores, mover, held + 1);
  } else if (held) {
    tanks[mover] = added(tanks[mover], face, held + 1);
    if (stealsEarnATurn(rules, scores.length)) next = mover;
  }
  return { rules, goal, mover: next, scores, tanks, supply: added(supply, face, -1) };
}

/** The highest score wins, then the larger tank. Empty while the game goes on. @param {Position} position */
export function winners({ goal, scores, tanks, supply }) {
  const best = Math.max(...scores);
  if (best < goal && supply.some(Boolean)) return [];
  const leaders = upTo(scores.length).filter((seat) => scores[seat] === best);
  const largest = Math.max(...leaders.map((seat) => sum(tanks[seat])));
  return leaders.filter((seat) => sum(tanks[seat]) === largest);
}

/** Winners first, the rest by score. @param {number[]} scores @param {number[]} won */
function places(scores, won) {
  const results = scores.map((score, seat) => (won.includes(seat) ? Infinity : score));
  return results.map((result) => 1 + results.filter((other) => other > result).length);
}

/** @param {number[]} tank */
function byColour(tank) {
  /** @type {Sight["tanks"][number]} */
  const stacks = {};
  for (let at = 0; at < COLOURS.length; at++) if (tank[at]) stacks[COLOURS[at]] = tank[at];
  return stacks;
}

/** @param {GameRecord} record @returns {Position} */
function dealt({ rules, goal, players, head_starts, first, deck }) {
  const tanks = players.map(() => COLOURS.map(() => 0));
  const supply = COLOURS.map(() => CARDS_PER_COLOUR);
  deck.slice(0, players.length * CARDS_DEALT).forEach((card, number) => {
    const face = COLOURS.indexOf(CARDS[card].face);
    tanks[Math.floor(number / CARDS_DEALT)][face] += 1;
    supply[face] -= 1;
  });
  const scores = head_starts ?? players.map(() => 0);
  return { rules, goal: goal ?? usualGoal(rules, players.length), mover: first, scores, tanks, supply };
}

/** Play a record through, and give only what everybody at the table can know. @param {GameRecord} record */
function playThrough(record) {
  const opening = dealt(record);
  const pile = record.deck.slice(record.players.length * CARDS_DEALT);
  let position = opening;
  /** @type {PublicMove[]} */
  const moves = record.moves.map((target, turn) => {
    const { face, back } = CARDS[pile[turn]];
    const seat = position.mover;
    const held = position.tanks[target][COLOURS.indexOf(face)];
    const kind = seat === target ? (held ? "scored" : "kept") : held ? "stole" : "gave";
    position = after(position, target, COLOURS.indexOf(face));
    return { seat, target, face, back, taken: held ? held + 1 : 0, kind, by: record.by?.[turn] ?? null };
  });
  const won = winners(position);
  const over = won.length > 0;
  /** @type {Sight} */
  const game = {
    turn: moves.length,
    over,
    to_move: over ? null : position.mover,
    scores: position.scores,
    draw_pile: sum(position.supply),
    tanks: position.tanks.map(byColour),
    back: over ? null : CARDS[pile[moves.length]].back,
    winners: won,
    places: over ? places(position.scores, won) : null,
  };
  const { rules, goal, mover: first, scores: head_starts } = opening;
  return { rules, goal, head_starts, game, first, opening_tanks: opening.tanks.map(byColour), moves };
}

/** All that a bot is shown. It holds no deck. @typedef {ReturnType<typeof playThrough>} View */

/** A record never changes, so it is played through once. @type {WeakMap<GameRecord, View>} */
const views = new WeakMap();

/** @param {GameRecord} record */
export function replay(record) {
  const view = views.get(record) ?? playThrough(record);
  views.set(record, view);
  return view;
}

/** What decided the game. @param {View} view @returns {PublicRoom["ending"]} */
export function ending({ game, goal }) {
  if (!game.over) return null;
  const best = Math.max(...game.scores);
  if (best >= goal) return "goal";
  if (game.winners.length > 1) return "level";
  return game.scores.filter((score) => score === best).length > 1 ? "tank" : "score";
}
