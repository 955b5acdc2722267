// The twin of mantis.bots.network and .features: the expert's estimate of a position.
// The weights are rows of 64 numbers. Each fact about a position picks a row, and the rows are added up.
import { inTurnOrder } from "./odds.js";
import { Refused } from "./refused.js";
import { COLOURS, MAX_GOAL, MAX_SEATS, stealsScore, sum, winners } from "./rules.js";

/** @import { Position } from "./rules.js" */

/** Gives the bytes of a file in bots/weights, such as `standard-4.npy`. @typedef {(file: string) => Promise<ArrayBuffer>} WeightsFor */

const WIDTH = 64;
const [HEIGHT_LEVELS, REACH_LEVELS, SUPPLY_LEVELS, SHARE_LEVELS, PILE_LEVELS] = [12, 6, 16, 16, 32];
// The row at which each kind of fact, and then each layer, begins.
const HEIGHT = 0;
const REACH = HEIGHT + MAX_SEATS * HEIGHT_LEVELS;
const SUPPLY = REACH + MAX_SEATS * REACH_LEVELS;
const SHARE = SUPPLY + SUPPLY_LEVELS;
const NEED = SHARE + SHARE_LEVELS;
const PILE = NEED + MAX_SEATS * MAX_GOAL;
const ROLE = PILE + PILE_LEVELS;
/** The first layer sees the table's facts again, through rows this much further on. */
const AGAIN = ROLE + MAX_SEATS + 1 - NEED;
const FIRST = NEED + 2 * AGAIN;
const SECOND = FIRST + WIDTH;
const SECOND_BIAS = SECOND + WIDTH;
const OUTPUT = SECOND_BIAS + 1;
const ROWS = OUTPUT + MAX_SEATS;
const HEADER_BYTES = 128;
/** An estimate stays this far from 0 and 1, so that it never ties with a result. */
const DOUBT = 1e-9;

/** @param {ArrayBuffer} file */
export function readWeights(file) {
  if (file.byteLength !== HEADER_BYTES + ROWS * WIDTH * 4) throw new Refused("tables.fault");
  return new Float32Array(file, HEADER_BYTES);
}

/** Exact if the game is over. @param {Float32Array} weights @param {Position} position @param {number} seat */
export function winningChance(weights, position, seat) {
  const won = winners(position);
  if (won.length) return won.includes(seat) ? 1 / won.length : 0;

  /** @param {number[]} rows @param {(at: number) => number} times */
  function added(rows, times = () => 1, total = new Float64Array(WIDTH)) {
    rows.forEach((row, at) => {
      const factor = times(at);
      for (let unit = 0; factor && unit < WIDTH; unit++) total[unit] += factor * weights[row * WIDTH + unit];
    });
    return total;
  }
  /** @param {number} start @param {Float64Array} input @param {number[]} biases */
  const layer = (start, input, biases) =>
    positive(
      added(
        Array.from(input, (_, unit) => start + unit),
        (unit) => input[unit],
        added(biases),
      ),
    );

  const table = tableRows(position);
  const pooled = COLOURS.map((_, colour) =>
    positive(added([...colourRows(position, colour), ...table])),
  ).reduce((total, each) => total.map((value, unit) => value + each[unit]));
  const first = layer(
    FIRST,
    pooled,
    table.map((row) => row + AGAIN),
  );
  const second = layer(SECOND, first, [SECOND_BIAS]);
  const order = inTurnOrder(position);
  const logits = order.map((_, step) =>
    second.reduce((total, value, unit) => total + value * weights[(OUTPUT + step) * WIDTH + unit], 0),
  );
  const odds = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
  return (odds[order.indexOf(seat)] / sum(odds)) * (1 - order.length * DOUBT) + DOUBT;
}

/** @param {Float64Array} values */
const positive = (values) => values.map((value) => Math.max(value, 0));

/** Each seat's stack and how near a hit comes to winning, and how many are left. @param {Position} position @param {number} colour */
function colourRows(position, colour) {
  const { rules, goal, scores, tanks, supply } = position;
  const tallest = Math.max(...tanks.map((tank) => tank[colour]));
  const share = Math.floor((6 * COLOURS.length * supply[colour]) / sum(supply));
  const rows = [SUPPLY + supply[colour], SHARE + Math.min(share, SHARE_LEVELS - 1)];
  inTurnOrder(position).forEach((seat, step) => {
    const height = tanks[seat][colour];
    // Where a steal scores, anyone's stack can win the game for anyone.
    const inReach = stealsScore(rules) ? tallest : height;
    const reach = inReach && Math.max(inReach - (goal - scores[seat]) + REACH_LEVELS, 0);
    rows.push(HEIGHT + HEIGHT_LEVELS * step + Math.min(height, HEIGHT_LEVELS - 1));
    rows.push(REACH + REACH_LEVELS * step + Math.min(reach, REACH_LEVELS - 1));
  });
  return rows;
}

/** What each seat still needs, and the size of the pile. @param {Position} position */
function tableRows(position) {
  const { goal, scores, supply } = position;
  const pile = sum(supply);
  const level = pile < 18 ? pile : Math.min(18 + Math.floor((pile - 18) / 6), PILE_LEVELS - 1);
  const needs = inTurnOrder(position).map((seat, step) => NEED + MAX_GOAL * step + goal - scores[seat] - 1);
  return [...needs, PILE + level, ROLE];
}
