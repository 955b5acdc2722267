// Draws the page for any position: a row for each player, and the pad's keys for the step at hand.

import { back, COLOURS, stack } from "../../board/scripts/cards.js";
import { called } from "../../board/scripts/names.js";
import { dayName } from "../../shared/scripts/days.js";
import { byId, el, fill, refill, sentence } from "../../shared/scripts/dom.js";
import { noteNames } from "../../shared/scripts/own-names.js";
import { backWords, percent, say, sentences, tankWords } from "../../shared/scripts/words.js";

/** @import { Choice, Sight, Studied } from "api" */
/** @import { Entry } from "./position-link.js" */
/** @import { Colour } from "../../shared/scripts/words.js" */

/**
 * Setting up goes through each `tank` to the `back`. Playing on goes round `choice`, `face` and `next`.
 * @typedef {"tank" | "back" | "choice" | "face" | "next" | "over"} Step
 * @typedef {{entry: Entry, studied: Studied | null, seat: number | null, followed?: Followed | null}} State `seat` is the tapped row
 * @typedef {{game: Entry, table: string}} Followed during a change: the game so far, and the table that it led to
 */

/** The usual goal, by rules and number of players. @type {Record<string, Record<number, number>>} */
const GOALS = JSON.parse(byId("study").dataset.goals ?? "");
/** @param {Entry} entry */
export const goalOf = ({ goal, rules, tanks }) => goal ?? GOALS[rules][tanks.length];

/** @param {State} state @returns {Step} */
export function stepOf({ studied, seat }) {
  if (!studied) return seat === null ? "back" : "tank";
  if (studied.position.over) return "over";
  if (!studied.advice) return "next";
  return seat === null ? "choice" : "face";
}

/** @param {Entry} entry */
export const namesOf = ({ names }) =>
  names.map((name, seat) => called(name.trim()) || say("player.numbered", { number: seat + 1 }));

/** @param {string} id */
export const keysOf = (id) => Array.from(byId(id).querySelectorAll("button"));

/** @param {string} [message] */
export function showProblem(message) {
  fill(byId("problem"), message && sentence(message));
}

/** In place of a game that could not be fetched. @param {string} message */
export function showStalled(message) {
  byId("study").hidden = true;
  byId("stalled").hidden = false;
  fill(byId("stalled-why"), sentence(message));
}

/** @param {State} state @param {(seat: number) => void} tapRow */
export function draw(state, tapRow) {
  const { entry, studied } = state;
  const step = stepOf(state);
  const names = studied?.names ?? namesOf(entry);
  noteNames([...names, ...namesOf(entry)]);
  const goal = studied?.goal ?? goalOf(entry);
  const { tanks, scores, to_move } = studied?.position ?? entry;
  byId("study").hidden = false;
  byId("stalled").hidden = true;
  for (const part of document.querySelectorAll("[data-steps]"))
    part.toggleAttribute("hidden", !part.getAttribute("data-steps")?.split(" ").includes(step));

  const rows = names.map((name, seat) => {
    const choice = studied?.advice?.moves[seat];
    const button = row({ name, tank: tanks[seat], score: scores[seat], goal }, choice, state);
    button.classList.toggle("moves", seat === to_move);
    button.setAttribute("aria-current", `${seat === state.seat}`);
    button.dataset.key = `${seat}`;
    button.disabled = step === "next" || step === "over";
    button.addEventListener("click", () => tapRow(seat));
    return button;
  });
  refill(byId("players"), ...rows);
  if (studied) drawCoach(studied, entry);
  else drawSettings(entry);
  drawPad(state, names, goal);
  if (studied?.position.over) drawResult(studied, entry);
  if (state.seat !== null && !byId("names").closest("[open]"))
    rows[state.seat].scrollIntoView({ block: "nearest" });
}

/**
 * @param {{name: string, tank: Sight["tanks"][number], score: number, goal: number}} player
 * @param {Choice | undefined} choice @param {State} state
 */
function row({ name, tank, score, goal }, choice, { studied }) {
  const action = choice?.target === studied?.position.to_move ? "score" : "steal";
  const best = !!choice && choice.target === studied?.advice?.best;
  const prospects = choice && say("study.prospects", { hit: percent(choice.hit), win: percent(choice.win) });
  const about = say(choice ? `felt.tank_to_${action}` : "felt.tank", {
    name,
    score,
    goal,
    cards: tankWords(tank),
  });
  const stacks = COLOURS.filter((colour) => tank[colour]).map((colour) => stack(colour, tank[colour] ?? 0));
  return el(
    "button",
    {
      class: `study-row ${best ? "best" : ""}`,
      "aria-label": sentences(about, best && say("felt.best"), prospects),
    },
    el("bdi", { class: "row-name" }, name),
    el("span", { class: "row-cards" }, ...stacks, el("span", { class: "row-score" }, `${score}`)),
    prospects && el("span", { class: "row-advice" }, el("b", {}, say(`felt.${action}`)), " ", prospects),
  );
}

/** @param {Studied} studied @param {Entry} entry */
function drawCoach({ position, names, advice, story, counting }, { reviewed }) {
  const card = byId("top-card");
  card.hidden = !position.back;
  fill(card, position.back && back(position.back));
  card.setAttribute("aria-label", say("felt.top_card", { colours: backWords(position.back ?? []) }));
  byId("mover").hidden = position.to_move === null;
  fill(byId("mover"), position.to_move !== null && say("study.to_move", { name: names[position.to_move] }));
  fill(byId("why"), advice?.why ?? story);
  const name = names[reviewed?.you ?? -1];
  fill(
    byId("counting"),
    sentences(name && say("study.you_are", { name }), counting, reviewed && say("study.differs")),
  );
}

/** Fills in Record's form, which asks for whatever is missing, such as names. @param {Studied} studied @param {Entry} entry */
function drawResult({ position: { scores, winners }, goal }, { names, rules, head_starts, reviewed }) {
  const form = document.getElementById("record");
  if (!form) return;
  form.hidden = Boolean(reviewed);
  const tied = scores.filter((score) => score === Math.max(...scores)).length > 1;
  const date = dayName();
  const fields = [
    ...Object.entries({ date, today: date, rules, goal }),
    ...names.map((name, seat) => [`name${seat}`, name]),
    ...scores.map((score, seat) => [`count${seat}`, score]),
    ...head_starts.map((points, seat) => [`ahead${seat}`, points || ""]),
    ...(head_starts.some(Boolean) ? [["head_starts", "on"]] : []),
    ...(tied ? winners : []).map((seat) => [`won${seat}`, "on"]),
  ];
  fill(byId("result"), ...fields.map(([name, value]) => el("input", { type: "hidden", name, value })));
}

/** @param {Entry} entry */
function drawSettings(entry) {
  const { names, to_move, rules, goal } = entry;
  fill(byId("to-move"), ...namesOf(entry).map((name, value) => el("option", { value }, name)));
  for (const [id, value] of Object.entries({ seats: names.length, "to-move": to_move, rules, goal }))
    byId(id, HTMLSelectElement).value = `${value ?? ""}`;
  const boxes = byId("names");
  // Boxes that stay keep the caret.
  if (boxes.children.length !== names.length) fill(boxes, ...names.map((_, seat) => nameBox(seat + 1)));
  boxes.querySelectorAll("input").forEach((box, seat) => {
    if (box.value !== names[seat]) box.value = names[seat];
  });
}

/** @param {number} number */
function nameBox(number) {
  const placeholder = say("player.numbered", { number });
  return el("input", { "aria-label": say("study.name", { number }), placeholder });
}

/** @param {State} state @param {string[]} names @param {number} goal */
function drawPad(state, names, goal) {
  const { entry, studied, seat } = state;
  const step = stepOf(state);
  for (const key of keysOf("colours")) {
    const onBack = entry.back.includes(/** @type {Colour} */ (key.value));
    key.disabled = step === "face" && !onBack;
    key.classList.toggle("repeats", step === "tank");
    if (step === "back" || step === "next") key.setAttribute("aria-pressed", `${onBack}`);
    else key.removeAttribute("aria-pressed");
  }
  byId("ask").hidden ||= entry.back.length < 3 && !state.followed;
  byId("followed").hidden = !state.followed;
  if (seat === null) return;
  for (const key of keysOf("fewer")) key.disabled = !entry.tanks[seat][key.value];
  for (const key of keysOf("scores")) {
    key.hidden = Number(key.value) >= goal;
    key.setAttribute("aria-pressed", `${Number(key.value) === entry.scores[seat]}`);
  }
  const mover = studied?.position.to_move ?? seat;
  const attempt = say(mover === seat ? "study.scoring" : "study.stealing", {
    name: names[mover],
    owner: names[seat],
  });
  fill(byId("prompt"), studied ? attempt : say("study.cards", { name: names[seat] }));
}
