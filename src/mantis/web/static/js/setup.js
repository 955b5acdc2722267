// The set-up form.
import { attempt, request } from "./api.js";
import { byId, el, fill, icon, iconButton, sentence } from "./dom.js";
import { enter, recall, remember, usualPace } from "./memory.js";
import { rememberTaste, settingFields, settingOf, showSettings } from "./settings.js";

const FEWEST = 2;
const MOST = 6;
/** @type {HTMLFormElement} */
const form = byId("setup");
const botChoice = () =>
  /** @type {HTMLSelectElement} */ (byId("bot-choice").content.firstElementChild.cloneNode(true));
const last = recall("setup", { seats: [{ name: "" }, { bot: botChoice().value }], settings: { first: 0 } });
/** @type {{name?: string, bot?: string}[]} */
const seats = last.seats;
/** @type {string[]} */
const knownNames = recall("names", []);

const settings = () => Object.fromEntries(settingFields(form).map((field) => [field.name, settingOf(field)]));
/** @param {number} number */
const nameOf = (number) => seats[number].name?.trim() || `Player ${number + 1}`;

function labels() {
  const bots = [...botChoice().options];
  return seats.map(
    ({ bot }, number) => bots.find((each) => each.value === bot)?.dataset.name ?? nameOf(number),
  );
}

/** @param {{name?: string, bot?: string}} seat @param {number} number */
function row(seat, number) {
  const blurb = el("small", { class: "muted" });
  const field = seat.bot
    ? botChoice()
    : el("input", { maxlength: 40, list: "known-names", placeholder: `Player ${number + 1}`, dir: "auto" });
  field.setAttribute("aria-label", `Seat ${number + 1}: ${seat.bot ? "bot" : "name"}`);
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
  });
  const remove = () => {
    const first = settings().first;
    seats.splice(number, 1);
    draw({
      ...settings(),
      first: typeof first === "number" && first >= number ? Math.max(0, first - 1) : first,
    });
    byId("add-person").focus();
  };
  const button = iconButton("close", `Remove seat ${number + 1}`, remove, {
    disabled: seats.length <= FEWEST,
  });
  return el("li", {}, icon(seat.bot ? "bot" : "person"), field, button, Boolean(seat.bot) && blurb);
}

/** @param {object} shown */
function draw(shown) {
  fill(byId("line-up"), ...seats.map(row));
  byId("add-person").disabled = byId("add-bot").disabled = seats.length >= MOST;
  showSettings(form, shown, labels());
}

/** @param {{name?: string, bot?: string}} seat */
function add(seat) {
  seats.push(seat);
  draw(settings());
  byId("line-up").lastElementChild.querySelector("input, select").focus();
}

byId("add-person").addEventListener("click", () => add({ name: "" }));
byId("add-bot").addEventListener("click", () => add({ bot: botChoice().value }));
fill(byId("known-names"), ...knownNames.map((value) => el("option", { value })));
draw({ ...last.settings, pace: usualPace(), odds: recall("odds", false) });

let dealing = false;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (dealing) return;
  dealing = true;
  const named = seats.map((seat, number) => (seat.bot ? seat : { name: nameOf(number) }));
  const body = { ...settings(), seats: named, start: true };
  const opened = await attempt(
    () => request("POST", "/api/tables", { body }),
    (message) => fill(byId("problem"), sentence(message)),
  );
  dealing = false;
  if (!opened) return;
  const typed = seats.map((seat) => seat.name?.trim()).filter(Boolean);
  remember("setup", { seats, settings: settings() });
  remember("names", [...new Set([...typed, ...knownNames])].slice(0, 30));
  rememberTaste(settings());
  enter(opened);
});
