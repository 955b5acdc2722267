// The fields of a table's settings, which the set-up form, the lobby and the menu share.
import { el, fill } from "../../shared/scripts/dom.js";
import { remember } from "../../shared/scripts/memory.js";
import { say } from "../../shared/scripts/words.js";
/** @import { Settings } from "api" */

/** @param {Element} root */
export function settingFields(root) {
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([
    ...root.querySelectorAll(".fields [name]"),
  ]);
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
export function settingOf(field) {
  if (field instanceof HTMLInputElement) return field.checked;
  if (field.name === "rules") return field.value;
  return field.value === "" ? null : Number(field.value);
}

/** Speed and odds carry over to this device's next game. @param {Partial<Settings>} settings */
export function rememberTaste({ pace, odds }) {
  if (pace !== undefined) remember("pace", pace);
  if (odds !== undefined) remember("odds", odds);
}

/** @param {Element} root @param {Partial<Settings>} settings @param {string[]} names */
export function showSettings(root, settings, names) {
  for (const field of settingFields(root)) {
    const value = settings[/** @type {keyof Settings} */ (field.name)];
    if (field instanceof HTMLInputElement) {
      field.checked = Boolean(value);
      continue;
    }
    if (field.name === "first" && field.dataset.names !== JSON.stringify(names)) {
      field.dataset.names = JSON.stringify(names);
      const seats = names.map((name, seat) => el("option", { value: seat }, name));
      fill(field, el("option", { value: "" }, say("lobby.draw_lots")), ...seats);
    }
    if (value !== undefined) field.value = `${value ?? ""}`;
    // A script can choose a value that the list lacks.
    if (field.selectedIndex < 0 && field.name !== "first")
      field.add(new Option(say("figure.seconds", { count: Number(value) }), `${value}`, false, true));
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  }
}
