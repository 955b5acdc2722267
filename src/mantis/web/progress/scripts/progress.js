// The button that starts a game against the next opponent to beat.

import { attempt, request } from "../../shared/scripts/api.js";
import { byId } from "../../shared/scripts/dom.js";
import { onReturn } from "../../shared/scripts/live.js";
import { enter, recall, remember, usualPace } from "../../shared/scripts/memory.js";

/** @import { Opened } from "api" */

const button = byId("play-next", HTMLButtonElement);
const bots = (button.dataset.bots ?? "").split(" ");
button.disabled = false;
button.addEventListener("click", async () => {
  button.disabled = true;
  remember("opponent", bots[0]);
  const seats = [{ unnamed: true }, ...bots.map((bot) => ({ bot }))];
  const body = { seats, first: 0, start: true, pace: usualPace(), odds: recall("odds", false) };
  // Whole, since the club may not be this page's.
  const address = `${location.origin}${button.dataset.club}/api/tables`;
  /** @type {Opened | undefined} */
  const opened = await attempt(() => request("POST", address, { body }));
  if (opened) enter(opened);
  else button.disabled = false;
});

// Coming back with the Back button should count the game just played.
onReturn();
