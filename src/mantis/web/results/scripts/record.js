// The form for a match. It holds no rules: the server says who is placed where, and what to ask.

import { fill, refill, sentence } from "../../shared/scripts/dom.js";
import { draftOf, keepDraft, typedIn } from "../../shared/scripts/forms.js";
import { onReturn } from "../../shared/scripts/live.js";
import { noteNames } from "../../shared/scripts/own-names.js";
import { find } from "./find.js";
import { form, giveHeadStarts, namesInPlay, question, remove, rows, seat, showRows } from "./line-up.js";

/**
 * @typedef {object} Preview
 * @property {Record<string, number>} places
 * @property {string | null} error
 * @property {string | null} made_from How the match stands, after a refusal.
 * @property {"winner" | "tank" | null} question
 * @property {number[]} candidates
 * @property {string} remarks Markup from the server's template.
 */

const TYPING_PAUSE_MS = 120;
// Half a name is not yet a new player.
const NAMING_PAUSE_MS = 700;
const SAVING_PATIENCE_MS = 15_000;
const error = find(form, "#error", HTMLElement);
const remarks = find(form, "#remarks", HTMLElement);
const saveButton = find(form, ".save", HTMLButtonElement);
/** @param {string} name */
const field = (name) => find(form, `[name=${name}]`, HTMLInputElement);
const date = field("date");

let asked = 0;
let pause = 0;
let shownRemarks = "";

/** @param {string} address @param {string[][]} fields @param {AbortSignal} [signal] */
function post(address, fields, signal) {
  const headers = { Accept: "application/json" };
  return fetch(address, { method: "POST", body: new URLSearchParams(fields), headers, signal });
}

async function askForPreview(fields = typedIn(form)) {
  const mine = asked;
  try {
    const response = await post(form.dataset.preview ?? "", fields);
    const preview = await response.json();
    if (response.ok && mine === asked) show(preview);
  } catch {
    // The preview is a courtesy: saving says what is wrong.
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
  noteNames(namesInPlay());
  fill(error, preview.error && sentence(preview.error));
  if (preview.remarks === shownRemarks) return;
  shownRemarks = preview.remarks;
  refill(remarks, ...new DOMParser().parseFromString(preview.remarks, "text/html").body.children);
}

/** The day of play is the phone's, which may not be the server's. A blank form left open follows it. */
function setToday() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const chosen = date.value !== (field("today").value || date.defaultValue);
  const begun = rows.some((row) => row.count.value || row.won.checked);
  if ("today" in date.dataset && !chosen && !begun) date.value = today;
  field("today").value = today;
}

/** Without leaving the page, so that a network that is down takes nothing with it. */
async function save(address = form.action) {
  field("tried").value = "1";
  saveButton.disabled = true;
  previewAfter();
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SAVING_PATIENCE_MS);
  try {
    const response = await post(address, typedIn(form), patience.signal);
    if (response.redirected) {
      field("saved").value = new URL(response.url).pathname.split("/").pop() ?? "";
      field("tried").value = "";
      keepDraft(form);
      location.assign(response.url);
      return;
    }
    const answer = await response.json();
    if (answer.made_from) form.querySelector("[name=made_from]")?.setAttribute("value", answer.made_from);
    keepDraft(form);
    if (answer.detail) fill(error, sentence(answer.detail));
    else show(answer);
  } catch {
    error.textContent = form.dataset.offline ?? "";
  } finally {
    clearTimeout(timer);
  }
  saveButton.disabled = false;
  saveButton.focus();
  error.scrollIntoView({ block: "nearest" });
}

/** @param {number} [milliseconds] */
function previewAfter(milliseconds) {
  asked += 1;
  clearTimeout(pause);
  if (milliseconds) pause = setTimeout(askForPreview, milliseconds);
  keepDraft(form);
}

form.addEventListener("input", (event) => {
  previewAfter(rows.some((row) => row.name === event.target) ? NAMING_PAUSE_MS : TYPING_PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});

remarks.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button || saveButton.disabled) return;
  if (button.dataset.corrects) return save(button.dataset.corrects);
  if (button.dataset.suggested) {
    giveHeadStarts(JSON.parse(button.dataset.suggested));
    return saveButton.focus({ preventScroll: true });
  }
  if (button.dataset.recount) return rows[Number(button.dataset.recount)].count.focus();
  const row = rows[Number(button.dataset.mend)];
  // The question goes at once, so that it goes even if the server can't be asked.
  button.closest("fieldset")?.remove();
  shownRemarks = "";
  if (button.value) seat(row, button.value);
  else remove(row);
  saveButton.focus({ preventScroll: true });
});

document.addEventListener("visibilitychange", setToday);
onReturn(() => {
  saveButton.disabled = false;
  askForPreview();
});

const draft = draftOf(form);
// Firefox remembers a disabled button through a reload.
saveButton.disabled = false;
form.classList.add("scripted");
setToday();
showRows();
if (draft) askForPreview(draft);
error.scrollIntoView({ block: "nearest" });
