// Puts kinds into words, as words/format/lines.py does, from the catalogue that came with the page.
import { byId } from "./dom.js";

/** @import { Kinds } from "api" */

/** @typedef {{name: string, you: boolean}} Who */
/** @typedef {string | number | boolean | Who | Who[]} Fact */
/** @typedef {import("api").PublicMove["face"]} Colour */
/** @typedef {string | Record<string, string>} Text A text, or one for each plural. */

/** The reader's conventions for numbers, dates and lists. */
export const LOCALE = document.documentElement.dataset.locale ?? "en-GB";
/** Each kind's text, and its forms. @type {Record<string, [Text, Record<string, Text>?]>} */
const CATALOGUE = JSON.parse(byId("words").textContent ?? "");
const ALL = new Intl.ListFormat(LOCALE);
const ANY = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const PLURALS = new Intl.PluralRules(LOCALE);
const NUMBER = new Intl.NumberFormat(LOCALE);
const PERCENT = new Intl.NumberFormat(LOCALE, { style: "percent" });

/**
 * @template {keyof Kinds} K
 * @param {K} kind
 * @param {[Kinds[K]] extends [null] ? [] : [Record<NonNullable<Kinds[K]>, Fact>]} given
 * @returns {string}
 */
export function say(kind, ...given) {
  const facts = /** @type {Record<string, Fact>} */ (given[0] ?? {});
  const [text, forms = {}] = CATALOGUE[kind];
  const form = Object.keys(forms).find((name) => takesAForm(facts[name]));
  const texts = form ? forms[form] : text;
  const chosen =
    typeof texts === "string" ? texts : (texts[PLURALS.select(Number(facts.count))] ?? texts.other);
  return chosen.replace(/\{(\w+)(:\^)?\}/g, (_, name, opens) => worded(facts[name], !!opens));
}

/** @param {Fact} fact */
function takesAForm(fact) {
  if (Array.isArray(fact)) return fact.some((who) => who.you);
  return typeof fact === "object" ? fact.you : Number(fact) === 1;
}

/** @param {Fact} fact @param {boolean} opens @returns {string} */
function worded(fact, opens) {
  if (typeof fact === "number") return NUMBER.format(fact);
  if (typeof fact !== "object") return `${fact}`;
  if (Array.isArray(fact)) return ALL.format(fact.map((who, number) => worded(who, opens && !number)));
  if (fact.you) return say(opens ? "player.yourself" : "word.you");
  // Keeps a right-to-left name from reordering the sentence around it.
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(fact.name) ? `\u2068${fact.name}\u2069` : fact.name;
}

/** @param {(string | false | null | undefined)[]} said */
export const sentences = (...said) => said.filter(Boolean).join(" ");

/** @param {number} count @param {Colour | "plain"} colour */
export const cards = (count, colour = "plain") => say(`cards.${colour}`, { count });

/** @param {string[]} items */
export const listed = (items) => ALL.format(items);

/** @param {Colour[]} back */
export const backWords = (back) => ANY.format(back.map((colour) => say(`colours.${colour}`)));

/** @param {Record<string, number>} tank */
export function tankWords(tank) {
  const stacks = Object.entries(tank).map(([colour, count]) => cards(count, /** @type {Colour} */ (colour)));
  return ALL.format(stacks) || say("cards.none");
}

/** Only what is certain is 100%, and only what is impossible 0%. @param {number} chance */
export function percent(chance) {
  const points = Math.round(100 * chance);
  if (points === 0 && chance > 0) return say("figure.under_one");
  return points === 100 && chance < 1 ? say("figure.nearly_all") : PERCENT.format(points / 100);
}

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));

/** @param {number} place */
export function ordinal(place) {
  const rule = new Intl.PluralRules(LOCALE, { type: "ordinal" }).select(place);
  return say(rule === "one" || rule === "two" || rule === "few" ? `figure.${rule}` : "figure.other", {
    place,
  });
}
