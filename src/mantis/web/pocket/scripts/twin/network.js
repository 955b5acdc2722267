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

  const table = tableRows(position);
  const forEveryColour = addRows(weights, table);
  const pooled = new Float32Array(WIDTH);
  for (let colour = 0; colour < COLOURS.length; colour++) {
    const units = addRows(weights, colourRows(position, colour), forEveryColour.slice());
    for (let unit = 0; unit < WIDTH; unit++) if (units[unit] > 0) pooled[unit] += units[unit];
  }
  const again = table.map((row) => row + AGAIN);
  const first = layer(weights, FIRST, pooled, addRows(weights, again));
  const second = layer(weights, SECOND, first, addRows(weights, [SECOND_BIAS]));
  const order = inTurnOrder(position);
  const logits = order.map((_, step) => output(weights, OUTPUT + step, second));
  const odds = logits.map((logit) => Math.exp(logit - Math.max(...logits)));
  return (odds[order.indexOf(seat)] / sum(odds)) * (1 - order.length * DOUBT) + DOUBT;
}

/** @param {Float32Array} weights @param {number} row @param {number} times @param {Float32Array} total */
function addRow(weights, row, times, total) {
  for (let unit = 0; unit < WIDTH; unit++) total[unit] += times * weights[row * WIDTH + unit];
}

/** @param {Float32Array} weights @param {number[]} rows */
function addRows(weights, rows, total = new Float32Array(WIDTH)) {
  for (const row of rows) addRow(weights, row, 1, total);
  return total;
}

/**
 * Each positive input adds its own row, so many times over.
 * @param {Float32Array} weights @param {number} firstRow @param {Float32Array} inputs @param {Float32Array} total
 */
function layer(weights, firstRow, inputs, total) {
  for (let unit = 0; unit < WIDTH; unit++)
    if (inputs[unit] > 0) addRow(weights, firstRow + unit, inputs[unit], total);
  return total;
}

/** @param {Float32Array} weights @param {number} row @param {Float32Array} inputs */
function output(weights, row, inputs) {
  let total = 0;
  for (let unit = 0; unit < WIDTH; unit++)
    if (inputs[unit] > 0) total += inputs[unit] * weights[row * WIDTH + unit];
  return total;
}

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
