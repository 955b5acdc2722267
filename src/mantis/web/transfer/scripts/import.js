// A copy of the chosen file is sent for each preview and again for the import, so all see the same bytes.

import { find } from "../../results/scripts/find.js";
import { keepAsking } from "../../shared/scripts/live.js";

const form = find(document, "#upload", HTMLFormElement);
const chooser = find(form, "[name=file]", HTMLInputElement);
const options = find(form, "#options", HTMLDetailsElement);
const report = find(form, "#report", HTMLElement);
/** @type {File | null} */
let copy = null;
let columnsChosen = false;
let asked = 0;
// The club remembers what it can of these by the sheet's headings. They must not pass to another file.
const OF_ONE_FILE = ["order", "date", "fill_down", "year", "encoding"];
const PROGRESS_MS = 1000;

/** Show one of the page's messages, or none. @param {string} what */
function say(what) {
  sayHowFar("");
  for (const line of form.querySelectorAll("[data-says]")) {
    line.toggleAttribute("hidden", line.getAttribute("data-says") !== what);
  }
}

/** Nothing can be imported until a fresh preview has come. */
function outdate() {
  report.querySelector(".go button")?.setAttribute("disabled", "");
  return ++asked;
}

/** @param {string} why */
function giveUp(why) {
  report.replaceChildren();
  say(why);
}

/** @param {File} file */
async function choose(file) {
  const mine = outdate();
  const chosenBefore = copy !== null;
  copy = null;
  columnsChosen = false;
  report.replaceChildren();
  find(form, "#file-name", HTMLElement).textContent = file.name;
  if (chosenBefore) for (const name of OF_ONE_FILE) set(name, "");
  const { head, exportMark = "" } = form.dataset;
  try {
    const start = (await file.slice(0, Number(head)).text()).replaceAll("\0", "");
    const tooLarge = start.includes(exportMark) ? "large-export" : "large";
    const { limit } = find(form, `[data-says=${tooLarge}]`, HTMLElement).dataset;
    if (file.size > Number(limit)) return giveUp(tooLarge);
    const bytes = await file.arrayBuffer();
    if (mine !== asked) return;
    copy = new File([bytes], file.name);
    await send("preview", true);
  } catch {
    giveUp("failed");
  } finally {
    // Or choosing the same file again, after editing it, would be no change.
    chooser.value = "";
  }
}

/** @param {string} name @param {string} value */
function set(name, value) {
  const field = options.querySelector(`[name=${name}]`);
  if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
}

function columns() {
  return [...report.querySelectorAll("select")].filter((select) => select.dataset.label);
}

/** An answer fills in the controls that a person could have set. @param {HTMLButtonElement} button */
function answer(button) {
  const roles = new Map(Object.entries(JSON.parse(button.dataset.columns ?? "{}")));
  for (const select of columns()) select.value = roles.get(select.dataset.label ?? "") ?? select.value;
  if (button.name) set(button.name, button.value);
  else columnsChosen = true;
  send("preview", true);
}

/** @param {string} text */
function sayHowFar(text) {
  for (const span of form.querySelectorAll(".how-far")) span.textContent = text;
}

/** @param {"preview" | "import"} action @param {boolean} isNews whether to lead the reader to the answer */
async function send(action, isNews) {
  if (!copy) return;
  const mine = outdate();
  const body = new FormData(form);
  body.set("file", copy);
  body.set("action", action);
  // Until somebody chooses a role, other options may change what the columns are.
  if (!columnsChosen) for (const select of columns()) body.delete(select.name);
  say(isNews ? action : "");
  if (isNews) find(form, "#progress", HTMLElement).scrollIntoView({ block: "nearest" });
  const stopAsking = keepAsking(
    () => `${location.pathname}/progress`,
    PROGRESS_MS,
    (response, text) => response.ok && sayHowFar(text),
  );
  report.setAttribute("aria-busy", "true");
  try {
    const page = await (await fetch(location.pathname, { method: "POST", body })).text();
    if (mine === asked) show(new DOMParser().parseFromString(page, "text/html"), isNews);
  } catch {
    if (mine === asked) giveUp("failed");
  } finally {
    stopAsking();
    if (mine === asked) report.removeAttribute("aria-busy");
  }
}

/** @param {Document} page @param {boolean} isNews */
function show(page, isNews) {
  const fresh = find(page, "#report", HTMLElement);
  const focused = document.activeElement?.id;
  for (const open of report.querySelectorAll("details[open]")) {
    page.getElementById(open.id)?.setAttribute("open", "");
  }
  if (fresh.hasAttribute("data-needs-options")) options.open = true;
  report.replaceChildren(...fresh.childNodes);
  say("");
  const next = document.getElementById(isNews ? "outcome" : focused || "");
  next?.focus({ preventScroll: true });
  if (isNews) next?.scrollIntoView();
}

// The form keeps its own file input for browsers without scripts.
form.classList.add("scripted");
form.addEventListener("change", ({ target }) => {
  const file = target === chooser && chooser.files?.[0];
  if (columns().some((select) => select === target)) columnsChosen = true;
  if (file) choose(file);
  else if (target !== chooser) send("preview", false);
});
form.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-columns]");
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  answer(button);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send("import", true);
});
// Enter in a field would press Import.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target !== chooser) {
    event.preventDefault();
    send("preview", false);
  }
});
