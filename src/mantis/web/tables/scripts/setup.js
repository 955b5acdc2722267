// The set-up form.
import "../../shared/scripts/double-taps.js";
import { numbered } from "../../board/scripts/names.js";
import { attempt } from "../../shared/scripts/api.js";
import { byId, el, fill, icon, iconButton, sentence, within } from "../../shared/scripts/dom.js";
import { keep } from "../../shared/scripts/forms.js";
import { recall, remember, usualPace } from "../../shared/scripts/memory.js";
import { noteNames } from "../../shared/scripts/own-names.js";
import { rooms } from "../../shared/scripts/rooms.js";
import { say } from "../../shared/scripts/words.js";
import { showHeadStarts } from "./head-starts.js";
import { rememberTaste, settingFields, settingOf, showSettings } from "./settings.js";

/** @import { Opened } from "api" */

const FEWEST = 2;
const MOST = 6;
const form = byId("setup");
const botChoice = () =>
  document.importNode(
    within(byId("bot-choice", HTMLTemplateElement).content, "select", HTMLSelectElement),
    true,
  );
const last = recall("setup", { seats: [{ name: "" }, { bot: botChoice().value }], settings: { first: 0 } });
/** @type {{name?: string, bot?: string}[]} */
const seats = history.state?.seats ?? last.seats;
/** @type {string[]} */
const knownNames = recall("names", []);

/** They are not remembered, as nobody gets one unasked. @type {Map<object, number>} */
const headStarts = new Map(seats.map((seat, number) => [seat, history.state?.points?.[number] ?? 0]));
const named = () => seats.map((seat) => (seat.bot || seat.name?.trim() ? seat : { unnamed: true }));

const settings = () => Object.fromEntries(settingFields(form).map((field) => [field.name, settingOf(field)]));
/** A reload, as for a change of language, finds the form as it was. */
const keepForm = () =>
  keep({ seats, settings: settings(), points: seats.map((seat) => headStarts.get(seat)) });

function labels() {
  const bots = [...botChoice().options];
  const names = numbered(
    seats.map(({ bot, name }) => bots.find((each) => each.value === bot)?.dataset.name ?? name?.trim() ?? ""),
  );
  noteNames(names);
  return names;
}

/** @param {{name?: string, bot?: string}} seat @param {number} number */
function row(seat, number) {
  const blurb = el("small", { class: "muted" });
  const field = seat.bot
    ? botChoice()
    : el("input", {
        list: "known-names",
        placeholder: say("setup.name"),
        dir: "auto",
        enterkeyhint: "next",
      });
  field.setAttribute("aria-label", say(seat.bot ? "setup.bot" : "setup.person", { number: number + 1 }));
  field.value = seat.bot ?? seat.name ?? "";
  const read = () => {
    if (field instanceof HTMLInputElement) seat.name = field.value;
    else {
      field.selectedIndex = Math.max(0, field.selectedIndex);
      seat.bot = field.value;
      blurb.textContent = field.selectedOptions[0].dataset.blurb ?? "";
    }
  };
  read();
  field.addEventListener("input", () => {
    read();
    showSettings(form, settings(), labels());
    drawNotes();
  });
  const remove = () => {
    const first = settings().first;
    seats.splice(number, 1);
    // As at a table: the chosen one still starts, or else the first seat.
    const moved = typeof first === "number" && first > number ? first - 1 : first;
    draw({ ...settings(), first: first === number ? 0 : moved });
    byId("add-person").focus();
  };
  const button = iconButton("close", say("setup.remove", { number: number + 1 }), remove, {
    disabled: seats.length <= FEWEST,
  });
  return el("li", {}, icon(seat.bot ? "bot" : "person"), field, button, Boolean(seat.bot) && blurb);
}

/** @param {object} shown */
function draw(shown) {
  fill(byId("line-up"), ...seats.map(row));
  for (const id of ["add-person", "add-bot"]) byId(id, HTMLButtonElement).disabled = seats.length >= MOST;
  showSettings(form, shown, labels());
  keepForm();
  drawNotes();
  drawHeadStarts();
}

function drawHeadStarts() {
  const { rules, goal } = settings();
  const body = { rules, goal, seats: named() };
  const lineUp = {
    players: labels().map((name) => ({ name, you: false })),
    bots: seats.map(({ bot }) => Boolean(bot)),
    points: seats.map((seat) => headStarts.get(seat) ?? 0),
    give(/** @type {number} */ seat, /** @type {number} */ points) {
      headStarts.set(seats[seat], points);
      keepForm();
      drawHeadStarts();
    },
  };
  showHeadStarts(lineUp, body, () => rooms.request("POST", "/api/head-starts", { body }));
}

/** Both matter only to a game between people, which would otherwise count. */
function drawNotes() {
  const people = seats.filter((seat) => !seat.bot);
  byId("bot-warning").hidden = people.length < FEWEST || people.length === seats.length;
  byId("guest-note").hidden = people.length < seats.length || people.every((seat) => seat.name?.trim());
}

/** @param {{name?: string, bot?: string}} seat */
function add(seat) {
  seats.push(seat);
  draw(settings());
  within(byId("line-up"), "li:last-child input, li:last-child select", HTMLElement).focus();
}

byId("add-person").addEventListener("click", () => add({ name: "" }));
byId("add-bot").addEventListener("click", () => add({ bot: botChoice().value }));
form.addEventListener("change", drawHeadStarts);
form.addEventListener("input", keepForm);
fill(byId("known-names"), ...knownNames.map((value) => el("option", { value })));
draw({ ...last.settings, pace: usualPace(), odds: recall("odds", false), ...history.state?.settings });
// Whatever makes this an unusual game is in sight.
const { rules, goal, coach, timer } = settings();
byId("how").toggleAttribute("open", Boolean(rules !== "standard" || goal || coach || timer));

// Enter after a name means "next", and never deals to a table that is half filled in.
byId("line-up").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const fields = [...byId("line-up").querySelectorAll("input")];
  (fields[fields.indexOf(event.target) + 1] ?? byId("deal")).focus();
});

let dealing = false;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (dealing) return;
  dealing = true;
  const lineUp = named().map((seat, number) => ({ ...seat, head_start: headStarts.get(seats[number]) }));
  const body = { ...settings(), seats: lineUp, start: true };
  /** @type {Opened | undefined} */
  const opened = await attempt(
    () => rooms.request("POST", "/api/tables", { body }),
    (message) => fill(byId("problem"), sentence(message)),
  );
  dealing = false;
  if (!opened) return;
  const typed = seats.map((seat) => seat.name?.trim()).filter(Boolean);
  remember("setup", { seats, settings: settings() });
  remember("names", [...new Set([...typed, ...knownNames])].slice(0, 30));
  rememberTaste(settings());
  rooms.enter(opened);
});
