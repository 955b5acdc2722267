// The rows of the form for a match: who is in it, who is a guest, and who is ticked as the winner.
import { find } from "./find.js";

export const form = find(document, "#record", HTMLFormElement);
export const question = find(form, "#question", HTMLElement);
const entries = find(form, "#entries", HTMLElement);
const additions = find(form, "#additions", HTMLElement);
const share = find(form, "#share", HTMLButtonElement);
const headStarts = find(form, "[name=head_starts]", HTMLInputElement);
const addButtons = [...additions.querySelectorAll("button")];
const guestName = find(additions, "[data-add=guest]", HTMLButtonElement).value;

/** @param {string} name */
const folded = (name) => name.trim().toLowerCase();
const players = [...find(form, "#regulars", HTMLElement).querySelectorAll("option")].map(
  ({ value }) => value,
);
const regulars = players.map(folded);

export const rows = [...entries.querySelectorAll(".entry")].map((_, number) => {
  const entry = find(entries, `[data-row="${number}"]`, HTMLElement);
  const answer = find(question, `[data-row="${number}"]`, HTMLElement);
  return {
    number,
    entry,
    answer,
    name: find(entry, "[name^=name]", HTMLInputElement),
    count: find(entry, "[name^=count]", HTMLInputElement),
    ahead: find(entry, "[name^=ahead]", HTMLInputElement),
    kind: find(entry, "[name^=kind]", HTMLInputElement),
    kindLabel: find(entry, ".entry-kind", HTMLElement),
    place: find(entry, "output", HTMLElement),
    remove: find(entry, "[data-remove]", HTMLElement),
    won: find(answer, "input", HTMLInputElement),
    /** Whether the row was made a guest's, whatever name is being typed over it. */
    forGuest: false,
  };
});
/** @typedef {typeof rows[number]} Row */

const seated = () => rows.filter((row) => !row.entry.hidden);
/** @param {Row} row */
const isRegular = (row) => regulars.includes(folded(row.name.value));
/** @param {Row} row */
function isCalledGuest(row) {
  const word = folded(row.name.value).replace(/\s*\d+$/, "");
  // As on the server, the English word means a guest in every language.
  return word === "guest" || (word === folded(guestName) && !isRegular(row));
}
/** Those that a refusal may name. */
export const namesInPlay = () => [...players, ...seated().map((row) => row.name.value)];
const changed = () => form.dispatchEvent(new Event("input"));

function draw() {
  const names = seated().map((row) => folded(row.name.value));
  for (const button of addButtons) {
    button.hidden = button.dataset.add === "player" && !!button.value && names.includes(folded(button.value));
  }
  additions.hidden = names.length === rows.length;
  for (const row of rows) {
    const name = row.name.value.trim() || (row.entry.dataset.nameless ?? "");
    const label = (words = "") => words.replace("{name}", () => name);
    if (isCalledGuest(row)) row.kind.checked = true;
    row.entry.dataset.kind = row.kind.checked ? row.kind.value : "player";
    // A regular's row needs no switch, unless it has just been switched.
    const switched = row.kind.checked || row.forGuest || document.activeElement === row.kind;
    row.kindLabel.hidden = !switched && (isRegular(row) || !row.name.value.trim());
    find(row.entry, ".entry-ahead", HTMLElement).hidden = !headStarts.checked;
    row.count.setAttribute("aria-label", label(entries.dataset.countLabel));
    row.remove.setAttribute("aria-label", label(entries.dataset.removeLabel));
    if (row.kind.value === "guest") row.kind.setAttribute("aria-label", label(entries.dataset.guestLabel));
    find(row.answer, "bdi", HTMLElement).textContent = name;
    row.answer.classList.toggle("ticked", row.won.checked);
  }
}

/** Give a row to a player or a guest. @param {Row} row @param {string} name @param {boolean} guest */
export function seat(row, name, guest = false) {
  row.name.value = name;
  row.kind.value = "guest";
  row.kind.checked = row.forGuest = guest;
  row.entry.hidden = false;
  changed();
}

/** @param {Row} row */
export function remove(row) {
  row.name.value = row.count.value = row.ahead.value = "";
  row.won.checked = row.kind.checked = row.forGuest = false;
  row.entry.hidden = true;
  changed();
}

/** @param {Record<string, number>} points by row */
export function giveHeadStarts(points) {
  for (const row of rows) row.ahead.value = `${points[row.number] || ""}`;
  changed();
}

/** Show the rows that hold something, and at least two. */
export function showRows() {
  for (const row of rows) {
    row.forGuest = row.kind.checked;
    row.entry.hidden = !(row.name.value || row.count.value || row.kind.checked);
  }
  for (const row of rows) if (seated().length < 2) row.entry.hidden = false;
  draw();
}

for (const row of rows) {
  row.remove.hidden = false;
  row.remove.addEventListener("click", () => {
    remove(row);
    addButtons.find((button) => !button.hidden)?.focus();
  });
  row.name.addEventListener("input", () => {
    row.kind.checked = row.forGuest && !isRegular(row);
  });
  row.kind.addEventListener("input", () => {
    row.forGuest = row.kind.checked;
    if (row.kind.checked || !isCalledGuest(row)) return;
    row.name.value = "";
    row.name.focus();
  });
  row.name.addEventListener("focus", () => isCalledGuest(row) && row.name.select());
  row.count.addEventListener("focus", () => row.count.select());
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
    seat(row, button.value, button.dataset.add === "guest");
    if (!button.value) row.name.focus();
  });
}

share.hidden = false;
share.addEventListener("click", () => {
  for (const row of rows) row.won.checked = !row.answer.hidden;
  changed();
});

form.addEventListener("input", draw);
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
