// Any position: what each tap does. The address holds all that was entered, and the server plays the moves.
import { Refusal, request } from "../../shared/scripts/api.js";
import { byId } from "../../shared/scripts/dom.js";
import "../../shared/scripts/double-taps.js";
import { say } from "../../shared/scripts/words.js";
import { drawChoices } from "../../tables/scripts/head-starts.js";
import { positionQuery, readLink } from "./position-link.js";
import { draw, goalOf, keysOf, namesOf, showProblem, showStalled, stepOf } from "./position-screen.js";

/** @import { Studied } from "api" */
/** @import { Entry } from "./position-link.js" */
/** @import { State } from "./position-screen.js" */
/** @import { Colour } from "../../shared/scripts/words.js" */

/** @type {Entry} */
const BLANK = {
  tanks: [{}, {}, {}, {}],
  scores: [0, 0, 0, 0],
  head_starts: [0, 0, 0, 0],
  names: ["", "", "", ""],
  to_move: 0,
  back: [],
  rules: "standard",
  goal: null,
  flips: [],
  editing: true,
  reviewed: null,
};

/** @type {State} */
let state = { entry: BLANK, studied: null, seat: 0 };
/** The entry that the server is being asked about. Until it answers, taps wait. @type {Entry | null} */
let awaited = null;

/** @param {Partial<State>} changes @param {"pushState" | "replaceState" | null} keep how the address follows */
function show(changes, keep = null) {
  state = { ...state, ...changes };
  showProblem();
  draw(state, (seat) => awaited || show({ seat: state.studied && seat === state.seat ? null : seat }));
  drawHeadStarts();
  if (keep) history[keep](null, "", positionQuery(state.entry, state.entry));
}

/** A score includes its head start, so it moves with it. */
function drawHeadStarts() {
  const { entry } = state;
  /** @param {number} seat @param {number} points */
  const give = (seat, points) => {
    const [scores, head_starts] = [[...entry.scores], [...entry.head_starts]];
    scores[seat] = Math.max(scores[seat] - head_starts[seat], 0) + points;
    head_starts[seat] = points;
    enter({ scores, head_starts });
  };
  const players = namesOf(entry).map((name) => ({ name, you: false }));
  drawChoices({ players, points: entry.head_starts, give }, goalOf(entry) - 2);
}

/** A change that needs no answer. @param {Partial<Entry>} changes */
function enter(changes, seat = state.seat) {
  show({ entry: { ...state.entry, ...changes }, seat }, "replaceState");
}

/** If it is refused, the page stays as it was and says why. @param {Entry} entry @param {"pushState" | null} keep */
async function ask(entry, keep = "pushState") {
  const { tanks, scores, to_move, rules, goal, head_starts, flips } = entry;
  const back = entry.back.length === 3 ? entry.back : null;
  const body = { tanks, scores, to_move, rules, goal, head_starts, flips, back, players: namesOf(entry) };
  awaited = entry;
  /** @type {Studied | undefined} */
  const studied = await request("POST", "/api/positions", { body }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    if (awaited !== entry) return;
    // Only an impossible address needs setting up again. Any other still holds the game.
    if (!keep && ![400, 422].includes(error.status)) return showStalled(error.message);
    if (!keep) show(setUp(entry));
    showProblem(error.message);
  });
  if (awaited !== entry) return;
  awaited = null;
  if (!studied) return;
  show({ entry: { ...entry, editing: false }, studied, seat: null, followed: null }, keep);
  if (studied.advice) byId("mover").scrollIntoView({ block: "nearest" });
}

/** @param {Entry} entry @returns {State} */
function setUp(entry) {
  const back = entry.flips[0]?.back ?? entry.back;
  return {
    entry: { ...entry, back, flips: [], editing: true, reviewed: null },
    studied: null,
    seat: 0,
    followed: null,
  };
}

function openAddress() {
  const entry = readLink(location.search);
  awaited = null;
  if (entry && !entry.editing) return ask(entry, null);
  show(setUp(entry ?? BLANK));
  if (!entry && location.search.includes("tanks")) showProblem(say("study.bad_link"));
}

/** @param {Colour} colour @param {number} cards */
function addCards(colour, cards) {
  const tanks = state.entry.tanks.map((tank, seat) => {
    const { [colour]: held = 0, ...others } = tank;
    if (seat !== state.seat) return tank;
    return held + cards > 0 ? { ...others, [colour]: held + cards } : others;
  });
  enter({ tanks });
}

/** @param {Colour} colour */
function tapColour(colour) {
  const { entry, seat } = state;
  const { back, flips } = entry;
  if (stepOf(state) === "tank") addCards(colour, 1);
  else if (seat !== null)
    ask({ ...entry, back: [], flips: [...flips, { back, target: seat, face: colour }] });
  else if (back.includes(colour)) enter({ back: back.filter((each) => each !== colour) });
  else if (back.length !== 2) enter({ back: back.length < 2 ? [...back, colour] : [colour] });
  else {
    // While setting up, a refusal is more often about a tank, so the whole back is kept.
    if (entry.editing) enter({ back: [...back, colour] });
    ask(resumed({ ...entry, back: [...back, colour] }));
  }
}

/** @param {number} score */
function tapScore(score) {
  const { entry, seat } = state;
  const scores = entry.scores.map((old, each) => (each === seat ? score : old));
  enter({ scores }, seat !== null && seat + 1 < scores.length ? seat + 1 : null);
}

function undo() {
  const { entry, seat } = state;
  const last = entry.flips[entry.flips.length - 1];
  const back = entry.back.slice(0, -1);
  if (seat !== null) show({ seat: null });
  else if (!last) show({ ...setUp({ ...entry, back }), seat: null }, "pushState");
  else if (entry.back.length) ask({ ...entry, back });
  else ask({ ...entry, back: last.back, flips: entry.flips.slice(0, -1) });
}

/** The table as it lies now becomes the one that is set up. */
function edit() {
  const { tanks, scores, to_move } = state.studied?.position ?? state.entry;
  const game = state.entry;
  const changing = setUp({ ...game, tanks, scores, to_move: to_move ?? 0, flips: [] });
  show(
    { ...changing, followed: game.flips.length ? { game, table: tableOf(changing.entry) } : null },
    "pushState",
  );
}

/** All that the moves so far depend on. @param {Entry} entry */
const tableOf = (entry) =>
  positionQuery(
    { ...entry, back: [] },
    { rules: entry.rules, goal: entry.goal, head_starts: entry.head_starts },
  );

/** If only the names or the back were changed, the game goes on with its moves. @param {Entry} entry */
function resumed(entry) {
  const { followed } = state;
  return followed?.table === tableOf(entry)
    ? { ...followed.game, names: entry.names, back: entry.back }
    : entry;
}

/** @param {number} length */
function seatPlayers(length) {
  const { tanks, scores, names, to_move } = state.entry;
  const seats = Array.from({ length }, (_, seat) => seat);
  const changes = {
    tanks: seats.map((seat) => tanks[seat] ?? {}),
    scores: seats.map((seat) => scores[seat] ?? 0),
    head_starts: seats.map((seat) => state.entry.head_starts[seat] ?? 0),
    names: seats.map((seat) => names[seat] ?? ""),
    to_move: to_move < length ? to_move : 0,
  };
  enter(changes, Math.min(state.seat ?? tanks.length, length - 1));
}

/** @param {HTMLElement} element @param {() => void} action */
const onTap = (element, action) => element.addEventListener("click", () => awaited || action());

/** @param {string} id @param {(value: string) => void} action */
const onChoice = (id, action) =>
  byId(id).addEventListener("change", () => action(byId(id, HTMLSelectElement).value));

for (const key of keysOf("colours")) onTap(key, () => tapColour(/** @type {Colour} */ (key.value)));
for (const key of keysOf("fewer")) onTap(key, () => addCards(/** @type {Colour} */ (key.value), -1));
for (const key of keysOf("scores")) onTap(key, () => tapScore(Number(key.value)));
onTap(byId("ask"), () => ask(resumed(state.entry)));
onTap(byId("retry"), openAddress);
onTap(byId("undo"), undo);
onTap(byId("edit"), edit);
onChoice("seats", (seats) => seatPlayers(Number(seats)));
onChoice("to-move", (seat) => enter({ to_move: Number(seat) }));
onChoice("goal", (goal) => enter({ goal: Number(goal) || null }));
onChoice("rules", (rules) => enter({ rules: /** @type {Entry["rules"]} */ (rules) }));
byId("names").addEventListener("change", () =>
  enter({ names: Array.from(byId("names").querySelectorAll("input"), (box) => box.value) }),
);
addEventListener("popstate", openAddress);
openAddress();
