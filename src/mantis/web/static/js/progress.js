// The button that starts a game against the next opponent to beat.

import { attempt, request } from "./api.js";
import { byId } from "./dom.js";
import { onReturn } from "./live.js";
import { enter, recall, remember, usualPace } from "./memory.js";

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
