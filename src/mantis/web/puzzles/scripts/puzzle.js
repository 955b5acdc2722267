// One puzzle. The server marks each answer, and says why.

import { Board } from "../../board/scripts/board.js";
import { face } from "../../board/scripts/cards.js";
import { actOut } from "../../board/scripts/motion.js";
import { sound } from "../../board/scripts/sounds.js";
import { byKeyboard, listenForTaps } from "../../board/scripts/taps.js";
import { attempt, request } from "../../shared/scripts/api.js";
import { dayName } from "../../shared/scripts/days.js";
import { byId, el, fill, sentence } from "../../shared/scripts/dom.js";
import { LOCALE, say } from "../../shared/scripts/words.js";
import { handOver, rememberSolved, solvedHere } from "./solved.js";

/** @import { Marked, Posed, Turned } from "api" */

const page = byId("puzzle");
const felt = byId("felt");
const name = page.dataset.name || dayName();
const path = `/api/puzzles/${name}`;
// A solved puzzle is shown solved, unless it is asked for again.
const again = new URLSearchParams(location.search).has("again");

/** @param {Posed} posed */
function pose({ heading, step, answer: solvedWith, question, rules, names, goal, position }) {
  const mover = position.to_move ?? 0;
  const shown = names.map((each, seat) => (seat === mover ? say("player.yourself") : each));
  const board = new Board(felt, shown, goal, mover, "button");
  /** @type {Set<number>} */
  const wrong = new Set();
  /** @type {number | null} */
  let right = null;
  let waiting = false;

  /** @param {"ask" | "wrong" | "right"} stage @param {string} words */
  function draw(stage, words) {
    page.dataset.step = stage;
    felt.classList.toggle("ready", right === null);
    fill(byId("headline"), say(`puzzling.${stage}`));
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

  /** @param {number} target @param {Turned} turned @param {boolean} fresh */
  async function turnOver(target, turned, fresh) {
    if (fresh) await actOut(board, { seat: mover, target, ...turned }, position, turned.after, 1.3, () => {});
    board.draw({ ...turned.after, to_move: mover }, (seat) => ({ best: seat === target }));
    fill(board.deck, face(turned.face));
    fill(byId("story"), turned.story);
  }

  /** @param {number} target @param {boolean} fresh whether it has only now been tapped */
  async function answer(target, fresh = true) {
    waiting = true;
    const body = { target, first_go: wrong.size === 0 };
    /** @type {Marked | undefined} */
    const marked = await attempt(() => request("POST", `${path}/answers`, { body }));
    waiting = false;
    if (!marked) return;
    if (marked.right) right = target;
    else wrong.add(target);
    if (fresh && !marked.turned) sound(marked.right ? "score" : "miss");
    draw(marked.right ? "right" : "wrong", marked.why);
    if (!marked.right) return;
    if (!marked.saved && !marked.comes_back) rememberSolved(name);
    fill(byId("story"), marked.comes_back && say("puzzling.comes_back"));
    history.replaceState(null, "", location.pathname);
    offerNext(marked.following);
    if (marked.turned) await turnOver(target, marked.turned, fresh);
  }

  fill(byId("heading"), otherDay() ?? heading, step && el("small", {}, ` ${step}`));
  fill(byId("story"), rules);
  byId("headline").setAttribute("aria-live", "polite");
  draw("ask", question);
  listenForTaps(felt, () => right === null && !waiting, answer);
  if (solvedWith !== null) answer(solvedWith, false);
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
  if (next) link.href += `/${next}${again ? "?again" : ""}`;
  link.hidden = false;
  fill(byId("offers"), link);
  if (byKeyboard()) link.focus();
}

/** @type {Promise<Posed | undefined>} */
const asked = attempt(
  () => handOver().then(() => request("GET", `${path}?resume=${!again}`)),
  (problem) => fill(byId("said"), sentence(problem)),
);
asked.then((posed) => posed && pose(posed));
