// Cards, stacks and the players' creatures. shared/templates/parts.html draws the same cards on the server.
import { el, sprite, svg } from "../../shared/scripts/dom.js";
/** @import { Colour } from "../../shared/scripts/words.js" */

/** @type {Colour[]} */
export const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple", "pink"];
const EDGES_SHOWN = 3;

/** @param {Colour} colour */
export function face(colour) {
  const art = [sprite(`shrimp-${colour}`, "shrimp"), sprite(`mark-${colour}`, "mark")];
  return el("span", { class: `card face ${colour}` }, ...art);
}

/** @param {Colour[]} colours */
export function back(colours) {
  const bands = colours.map((colour) =>
    el("span", { class: `band ${colour}` }, sprite(`mark-${colour}`, "mark")),
  );
  return el("span", { class: "card back" }, ...bands);
}

/** A count of 0 keeps the place for a stack that is on its way. @param {Colour} colour @param {number} count */
export function stack(colour, count) {
  const edges = Array.from({ length: Math.min(count - 1, EDGES_SHOWN) }, () =>
    el("span", { class: `card ${colour}` }),
  );
  const top = count ? [face(colour), el("b", { class: "count" }, `${count}`)] : [];
  return el("span", { class: "stack", "data-colour": colour }, ...edges, ...top);
}

/** @typedef {{name: string, twin?: number, mood?: string}} Look A bot's `name` is its kind, and it has a mood. */

/** @param {Look} look */
export function creature({ name, twin, mood }) {
  const picture = sprite(`creature-${name}`, "creature");
  if (mood) picture.append(svg("use", { href: `#mood-${mood}` }));
  if (twin) picture.append(svg("use", { href: `#twin-${twin}` }));
  return picture;
}
