// A position as an address, such as /position?tanks=RRB-GGGGGK&scores=2-0&seat=1&back=RYK
import { COLOURS } from "../../board/scripts/cards.js";

/** @import { Flip, Sight } from "api" */
/** @import { Colour } from "../../shared/scripts/words.js" */

/**
 * What an address holds. `back` is the one after the flips, and `editing` means that it is being set up.
 * `reviewed` means that it came from a review, which called one seat "you" that has only a number here.
 * @typedef {{tanks: Sight["tanks"], scores: number[], to_move: number, back: Colour[], names: string[],
 *   rules: "standard" | "direct", goal: number | null, head_starts: number[], flips: Flip[], editing: boolean,
 *   reviewed: {you: number | null} | null}} Entry
 */

const LETTERS = "ROYGBPK";
const CARD = `[${LETTERS}]`;
const FLIP = `${CARD}{3}\\d${CARD}`;
const SHAPES = {
  tanks: `${CARD}{0,105}(-${CARD}{0,105}){1,5}`,
  scores: "\\d{1,2}(-\\d{1,2}){1,5}",
  ahead: "(\\d{1,2}(-\\d{1,2}){1,5})?",
  seat: "\\d?",
  review: "\\d?",
  back: `${CARD}{0,3}`,
  rules: "(standard|direct)?",
  goal: "\\d{0,2}",
  flips: `(${FLIP}(-${FLIP})*)?`,
};

/** @param {Colour[]} colours */
const spell = (colours) => colours.map((colour) => LETTERS[COLOURS.indexOf(colour)]).join("");

/** @param {string} letters */
const coloursOf = (letters) => Array.from(letters, (letter) => COLOURS[LETTERS.indexOf(letter)]);

/** @param {Sight["tanks"][number]} tank */
const cardsIn = (tank) => COLOURS.flatMap((colour) => Array(tank[colour] ?? 0).fill(colour));

/** @param {string} letters */
function tankOf(letters) {
  const tank = /** @type {Sight["tanks"][number]} */ ({});
  for (const colour of coloursOf(letters)) tank[colour] = (tank[colour] ?? 0) + 1;
  return tank;
}

/**
 * The query of the page where the coach advises on this position, which must be of a game that is not over.
 * @param {Pick<Sight, "tanks" | "scores" | "to_move" | "back">} sight
 * @param {{names?: string[], rules?: string, goal?: number | null, flips?: Flip[], editing?: boolean,
 *   head_starts?: number[], reviewed?: Entry["reviewed"]}} table
 */
export function positionQuery(
  sight,
  { names = [], rules, goal, head_starts, flips = [], editing, reviewed } = {},
) {
  const query = new URLSearchParams({
    tanks: sight.tanks.map((tank) => spell(cardsIn(tank))).join("-"),
    scores: sight.scores.join("-"),
    seat: `${sight.to_move ?? 0}`,
  });
  if (rules && rules !== "standard") query.set("rules", rules);
  if (goal) query.set("goal", `${goal}`);
  if (head_starts?.some(Boolean)) query.set("ahead", head_starts.join("-"));
  if (names.some(Boolean)) for (const name of names) query.append("name", name);
  const played = flips.map(({ back, target, face }) => `${spell(back)}${target}${spell([face])}`);
  if (played.length) query.set("flips", played.join("-"));
  if (editing) query.set("edit", "1");
  if (reviewed) query.set("review", `${reviewed.you ?? ""}`);
  // Last, so that an address that was cut short never passes for another position.
  query.set("back", spell(sight.back ?? []));
  return `?${query}`;
}

/** Null if it is not such an address. @param {string} search @returns {Entry | null} */
export function readLink(search) {
  const query = new URLSearchParams(search);
  const part = (/** @type {string} */ name) => query.get(name) ?? "";
  const shaped = Object.entries(SHAPES).every(([name, shape]) => RegExp(`^${shape}$`).test(part(name)));
  if (!shaped || !query.has("back")) return null;
  const tanks = part("tanks").split("-").map(tankOf);
  const scores = part("scores").split("-").map(Number);
  if (scores.length !== tanks.length) return null;
  const back = coloursOf(part("back"));
  const flips = Array.from(part("flips").match(RegExp(FLIP, "g")) ?? [], (flip) => ({
    back: coloursOf(flip.slice(0, 3)),
    target: Number(flip[3]),
    face: coloursOf(flip[4])[0],
  }));
  return {
    tanks,
    scores,
    to_move: Number(part("seat")),
    back,
    names: tanks.map((_, seat) => query.getAll("name")[seat] ?? ""),
    rules: part("rules") === "direct" ? "direct" : "standard",
    goal: Number(part("goal")) || null,
    head_starts: tanks.map((_, seat) => Number(part("ahead").split("-")[seat] ?? 0)),
    flips,
    editing: !flips.length && (query.has("edit") || back.length < 3),
    reviewed: query.has("review") ? { you: part("review") ? Number(part("review")) : null } : null,
  };
}
