// One puzzle. The server marks each answer, and says why.

import { Board } from "../../board/scripts/board.js";
import { sound } from "../../board/scripts/sounds.js";
import { byKeyboard, listenForTaps } from "../../board/scripts/taps.js";
import { attempt, request } from "../../shared/scripts/api.js";
import { byId, fill, sentence } from "../../shared/scripts/dom.js";
import { LOCALE, say } from "../../shared/scripts/words.js";
import { dayName, handOver, rememberSolved, solvedHere } from "./solved.js";

/** @import { Marked, Posed } from "api" */

const page = byId("puzzle");
const felt = byId("felt");
const name = page.dataset.name || dayName();
const path = `/api/puzzles/${name}`;
const handedOver = handOver();

/** @param {Posed} posed */
function pose({ heading, question, rules, names, goal, position }) {
  const mover = position.to_move ?? 0;
  const shown = names.map((each, seat) => (seat === mover ? say("player.yourself") : each));
  const board = new Board(felt, shown, goal, mover, "button");
  /** @type {Set<number>} */
  const wrong = new Set();
  /** @type {number | null} */
  let right = null;
  let waiting = false;

  /** @param {"ask" | "wrong" | "right"} step @param {string} words */
  function draw(step, words) {
    page.dataset.step = step;
    felt.classList.toggle("ready", right === null);
    fill(byId("headline"), say(`puzzling.${step}`));
    fill(byId("said"), words);
    board.draw(
      position,
      (seat) => ({
        action: seat === mover ? "score" : "steal",
        best: seat === right,
        status: wrong.has(seat) ? say("puzzling.tried") : undefined,
      }),
      true,
    );
    for (const seat of wrong) board.tanks[seat].classList.add("tried");
  }

  /** @param {number} target */
  async function answer(target) {
    waiting = true;
    // Each of the two could bring a person into being.
    await handedOver;
    const body = { target, first_go: wrong.size === 0 };
    /** @type {Marked | undefined} */
    const marked = await attempt(() => request("POST", `${path}/answers`, { body }));
    waiting = false;
    if (!marked) return;
    if (marked.right) right = target;
    else wrong.add(target);
    sound(marked.right ? "score" : "miss");
    draw(marked.right ? "right" : "wrong", marked.why);
    if (!marked.right) return;
    if (!marked.saved && !marked.comes_back) rememberSolved(name);
    fill(byId("story"), marked.comes_back && say("puzzling.comes_back"));
    offerNext(marked.following);
  }

  fill(byId("heading"), otherDay() ?? heading);
  fill(byId("story"), rules);
  byId("headline").setAttribute("aria-live", "polite");
  draw("ask", question);
  listenForTaps(felt, () => right === null && !waiting, answer);
}

/** The heading of a daily puzzle that is not today's. */
function otherDay() {
  if (!/^\d{4}-/.test(name) || name === dayName()) return null;
  const dates = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short", timeZone: "UTC" });
  return say("puzzling.of_day", { day: dates.format(new Date(name)) });
}

/** @param {string[]} following */
function offerNext(following) {
  const solved = solvedHere();
  const next = following.find((each) => !solved.includes(each)) ?? following[0];
  const link = byId(next ? "next" : "done", HTMLAnchorElement);
  if (next) link.href += `/${next}`;
  link.hidden = false;
  fill(byId("offers"), link);
  if (byKeyboard()) link.focus();
}

/** @type {Promise<Posed | undefined>} */
const asked = attempt(
  () => request("GET", path),
  (problem) => fill(byId("said"), sentence(problem)),
);
asked.then((posed) => posed && pose(posed));
