// What this browser remembers: preferences, names, and the tokens of its seats.
/** @import { Opened, Seated } from "api" */

/** @typedef {{id: number, tenure: number, token?: string}} Held */

/** Serves this page when the browser allows no storage. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  if (unsaved.has(name)) return /** @type {T} */ (unsaved.get(name));
  try {
    return JSON.parse(localStorage.getItem(`mantis.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`mantis.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

// The names that it would offer again go when one of its people is forgotten, renamed or leaves.
const marks = document
  .querySelector("meta[name=people]")
  ?.getAttribute("content")
  ?.split(" ")
  .filter(Boolean);
if (marks) {
  if (recall("people", marks).some((mark) => !marks.includes(mark))) {
    for (const name of ["name", "names", "setup", "taught"]) remember(name, null);
  }
  remember("people", marks);
}

/** @param {string} code @returns {Held[]} */
export function heldSeats(code) {
  return recall(`seats.${code}`, []);
}

/** @param {string} code @param {Seated[]} seats */
export function holdSeats(code, seats) {
  const others = heldSeats(code).filter((held) => !seats.some((seat) => seat.id === held.id));
  remember(`seats.${code}`, [...others, ...seats.map(({ id, tenure, token }) => ({ id, tenure, token }))]);
}

/** Go to a table that this browser has just opened. @param {Opened} opened */
export function enter({ code, seats }) {
  holdSeats(code, seats);
  location.assign(`/t/${code}#resume`);
}

export function usualPace() {
  return recall("pace", 3);
}
