// The twin of mantis.bots: the ladder's opponents, easiest first. Each gives the seat whose tank it chooses.
import { outlook } from "./expert.js";
import { countedOdds, inTurnOrder, positionOf } from "./odds.js";
import { COLOURS, stealsEarnATurn, stealsScore, sum, upTo } from "./rules.js";

/** @import { WeightsFor } from "./network.js" */
/** @import { Position, View } from "./rules.js" */

const ATTENTION = 0.5;

/** @type {Record<string, {name: string, choose: (view: View, weightsFor: WeightsFor) => number | Promise<number>}>} */
export const BOTS = {
  random: { name: "Bubbles", choose: (view) => anyOf(everySeat(view)) },
  casual: {
    name: "Pebble",
    choose: (view) => anyOf(Math.random() < ATTENTION ? greedy(view) : everySeat(view)),
  },
  greedy: { name: "Snap", choose: (view) => anyOf(greedy(view)) },
  counter: { name: "Tally", choose: counter },
  expert: { name: "Prism", choose: async (view, weightsFor) => (await outlook(view, weightsFor)).best },
};

/** @param {number[]} seats */
const anyOf = (seats) => seats[Math.floor(Math.random() * seats.length)];
/** @param {View} view */
const everySeat = ({ game }) => upTo(game.tanks.length);

/** The seats that it likes equally: the highest gain, then its own tank, then the larger tank. @param {View} view */
function greedy(view) {
  const { mover, tanks } = positionOf(view);
  const faces = (view.game.back ?? []).map((colour) => COLOURS.indexOf(colour));
  // A miss on one's own tank still gains the card.
  const gains = tanks.map((tank, seat) =>
    sum(faces.map((face) => (tank[face] || seat === mover ? tank[face] + 1 : 0))),
  );
  const best = everySeat(view).filter((seat) => gains[seat] === Math.max(...gains));
  const largest = Math.max(...best.map((seat) => sum(tanks[seat])));
  return best.includes(mover) ? [mover] : best.filter((seat) => sum(tanks[seat]) === largest);
}

/** The tank with the best average price; of equals, the first in turn order. @param {View} view */
function counter(view) {
  const position = positionOf(view);
  const odds = countedOdds(view);
  const targets = inTurnOrder(position);
  const values = targets.map((target) =>
    sum(odds.map(({ face, chance }) => chance * price(position, target, COLOURS.indexOf(face)))),
  );
  // Rounding errors must not break ties.
  return targets[values.findIndex((value) => value > Math.max(...values) - 1e-6)];
}

/** What the outcomes of a flip are worth. bots/counter.py says what each is. @param {Position} position */
function pricesFor({ rules, scores }) {
  if (stealsScore(rules))
    return { scored: 100, kept: 15, stolen: 105, raid: 0, gift: 10, threat: 20, win: 200 };
  if (stealsEarnATurn(rules, scores.length))
    return { scored: 100, kept: 20, stolen: 110, raid: 100, gift: 80, threat: 85, win: 400 };
  return { scored: 100, kept: 35, stolen: 50, raid: 0, gift: 45, threat: 25, win: 1400 };
}

/** @param {Position} position @param {number} target @param {number} face */
function price(position, target, face) {
  const { rules, goal, mover, scores, tanks } = position;
  const prices = pricesFor(position);
  const held = tanks[target][face];
  const taken = held + 1;
  const win = scores[mover] + taken >= goal ? prices.win : 0;
  if (target === mover) return held ? taken * prices.scored + win : prices.kept;
  const ownerNeeds = goal - scores[target];
  if (!held) return -prices.gift - (ownerNeeds <= 2 ? prices.threat : 0);
  const loot = taken * prices.stolen + prices.raid + (ownerNeeds <= taken ? prices.threat : 0);
  return stealsScore(rules) ? loot + win : loot;
}
