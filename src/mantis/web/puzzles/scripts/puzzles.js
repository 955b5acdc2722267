// The list of puzzles: tick what is solved, and point each link at what is not.

import { dayName } from "../../shared/scripts/days.js";
import { byId } from "../../shared/scripts/dom.js";
import { onReturn } from "../../shared/scripts/live.js";
import { handOver, solvedHere } from "./solved.js";

const solved = new Set([...(byId("puzzles").dataset.solved ?? "").split(" "), ...solvedHere()]);
handOver();

/** @param {HTMLAnchorElement} link @param {string} name */
function pointAt(link, name) {
  link.href = new URL(name, link.href).href;
}

let daysAgo = 0;
while (solved.has(dayName(daysAgo))) daysAgo += 1;
byId("daily").classList.toggle("solved", daysAgo > 0);
pointAt(byId("earlier", HTMLAnchorElement), dayName(daysAgo));

const course = byId("course");
for (const link of course.querySelectorAll("a")) {
  const names = link.dataset.puzzles?.split(" ");
  if (!names) continue;
  const unsolved = names.find((name) => !solved.has(name));
  link.classList.toggle("solved", !unsolved);
  const done = names.filter((name) => solved.has(name)).length;
  if (done) link.querySelector(".begun")?.append(`${done}/${names.length}`);
  pointAt(link, unsolved ?? `${names[0]}?again`);
}
const next = course.querySelector("[data-puzzles]:not(.solved)");
next?.classList.add("primary");
course.classList.toggle("solved", !next);

// Back may bring the page out of the browser's cache, as it was before a puzzle was solved.
onReturn();
