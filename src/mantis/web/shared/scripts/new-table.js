// Buttons that open a table and go to it.
import { attempt } from "./api.js";
import { recall, usualPace } from "./memory.js";
import { rooms } from "./rooms.js";

/** @import { Opened } from "api" */

/** Its `data-club` names a club that may not be this page's. @param {HTMLButtonElement} button @param {() => object} table */
export function opens(button, table) {
  const { club } = button.dataset;
  const address = `${club === undefined ? "" : location.origin + club}/api/tables`;
  button.disabled = false;
  button.addEventListener("click", async () => {
    button.disabled = true;
    const body = { pace: usualPace(), odds: recall("odds", false), ...table() };
    /** @type {Opened | undefined} */
    const opened = await attempt(() => rooms.request("POST", address, { body }));
    if (opened) rooms.enter(opened);
    else button.disabled = false;
  });
}

/** A game at a rung of the ladder, whose `data-bots` says against whom. @param {HTMLElement} rung */
export function against(rung) {
  const bots = (rung.dataset.bots ?? "").split(" ").map((bot) => ({ bot }));
  return { seats: [{ unnamed: true }, ...bots], first: 0, start: true };
}
