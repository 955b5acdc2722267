// The form for a match. It holds no rules: the server says who is placed where.
import { find } from "./find.js";

/**
 * @typedef {object} Preview
 * @property {Record<string, number>} places
 * @property {string[]} notes
 * @property {string | null} error
 * @property {"winner" | "tank" | null} question
 * @property {number[]} candidates
 */

const TYPING_PAUSE_MS = 120;
const form = find(document, "#record", HTMLFormElement);
const additions = find(form, "#additions", HTMLElement);
const question = find(form, "#question", HTMLElement);
const error = find(form, "#error", HTMLElement);
const share = find(form, "#share", HTMLButtonElement);
const addButtons = [...additions.querySelectorAll("button")];

const rows = [...form.querySelectorAll("#entries .entry")].map((_, number) => {
  const entry = find(form, `.entry[data-row="${number}"]`, HTMLElement);
  const answer = find(question, `[data-row="${number}"]`, HTMLElement);
  return {
    number,
    entry,
    answer,
    name: find(entry, "[name^=name]", HTMLInputElement),
    count: find(entry, "[name^=count]", HTMLInputElement),
    kind: find(entry, "[name^=kind]", HTMLInputElement),
    place: find(entry, "output", HTMLElement),
    remove: find(entry, "[data-remove]", HTMLElement),
    won: find(answer, "input", HTMLInputElement),
  };
});

const seated = () => rows.filter((row) => !row.entry.hidden);
let asked = 0;
let pause = 0;

async function askForPlaces() {
  const mine = asked;
  try {
    const response = await fetch("/results/places", { method: "POST", body: new FormData(form) });
    const preview = await response.json();
    if (response.ok && mine === asked) show(preview);
  } catch {
    // The places are a courtesy: saving says what is wrong.
  }
}

/** @param {Preview} preview */
function show(preview) {
  for (const row of rows) {
    const place = String(preview.places[row.number] ?? "");
    row.place.textContent = place;
    row.place.dataset.place = place;
    row.answer.hidden = !preview.candidates.includes(row.number);
  }
  question.hidden = !preview.question;
  question.dataset.question = preview.question ?? "";
  error.textContent = preview.error ? `${preview.error[0].toUpperCase()}${preview.error.slice(1)}.` : "";
  find(form, "#notes", HTMLElement).textContent = preview.notes.join(" ");
}

function showLineUp() {
  const names = seated().map((row) => row.name.value.trim().toLowerCase());
  for (const button of addButtons) {
    button.hidden =
      button.dataset.add === "player" && !!button.value && names.includes(button.value.toLowerCase());
  }
  additions.hidden = names.length === rows.length;
  for (const row of rows) {
    const name = row.name.value.trim() || `player ${row.number + 1}`;
    row.count.ariaLabel = `Cards of ${name}`;
    row.remove.ariaLabel = `Remove ${name}`;
    find(row.answer, "bdi", HTMLElement).textContent = name;
  }
}

function changed() {
  showLineUp();
  asked += 1;
  clearTimeout(pause);
  pause = setTimeout(askForPlaces, TYPING_PAUSE_MS);
}

/**
 * @param {typeof rows[number]} row
 * @param {string} name
 * @param {string} kind
 */
function reset(row, name, kind) {
  row.name.value = name;
  row.count.value = "";
  row.kind.value = kind;
  row.entry.dataset.kind = kind;
  row.won.checked = false;
}

for (const row of rows) {
  row.entry.hidden = "unused" in row.entry.dataset;
  row.remove.hidden = false;
  row.remove.addEventListener("click", () => {
    reset(row, "", "player");
    row.entry.hidden = true;
    changed();
    addButtons.find((button) => !button.hidden)?.focus();
  });
  row.count.addEventListener("focus", () => row.count.select());
  // An answer about the old counts says nothing about the new.
  row.count.addEventListener("input", () => {
    for (const each of rows) each.won.checked = false;
  });
  row.won.addEventListener("input", () => {
    const alone =
      question.dataset.question === "winner" || rows.filter((each) => !each.answer.hidden).length === 2;
    if (alone && rows.some((each) => each !== row && each.won.checked)) {
      for (const each of rows) each.won.checked = each === row;
    }
  });
}

for (const button of addButtons) {
  button.addEventListener("click", () => {
    const blank = button.value ? seated().find((row) => !row.name.value && !row.count.value) : undefined;
    const row = blank ?? rows.find((each) => each.entry.hidden);
    if (!row) return;
    reset(row, button.value, button.dataset.add ?? "player");
    row.entry.hidden = false;
    changed();
    if (!button.value) row.name.focus();
  });
}

share.hidden = false;
share.addEventListener("click", () => {
  for (const row of rows) row.won.checked = !row.answer.hidden;
  changed();
});

form.addEventListener("input", changed);
// Enter moves on to the next blank, and saves when there is none.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const fields = seated().flatMap((row) => [row.name, row.count]);
  const current = event.target instanceof HTMLInputElement ? fields.indexOf(event.target) : -1;
  const next = current < 0 ? undefined : fields.slice(current + 1).find((field) => !field.value);
  if (next) {
    event.preventDefault();
    next.focus();
  }
});

// The day of play is the phone's, which may not be the server's.
const date = find(form, "[name=date]", HTMLInputElement);
if ("today" in date.dataset) {
  const now = new Date();
  date.valueAsNumber = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
}
for (const row of rows) if (seated().length < 2) row.entry.hidden = false;
showLineUp();
error.scrollIntoView({ block: "nearest" });
