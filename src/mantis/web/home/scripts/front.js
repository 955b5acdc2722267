// The front page.
import { onReturn } from "../../shared/scripts/live.js";
import "../../shared/scripts/double-taps.js";
import { attempt, request } from "../../shared/scripts/api.js";
import { byId, fill, toast } from "../../shared/scripts/dom.js";
import { enter, recall, remember, usualPace } from "../../shared/scripts/memory.js";
import { noteNames } from "../../shared/scripts/own-names.js";
import { say } from "../../shared/scripts/words.js";
import { sayAloud } from "../../tables/scripts/aloud.js";

/** @import { Opened } from "api" */

const opponent = byId("opponent", HTMLSelectElement);
const last = recall("opponent", "");
if ([...opponent.options].some((option) => option.value === last)) opponent.value = last;
noteNames([...opponent.options].map((option) => option.dataset.name ?? ""));
// A second, different bot keeps the usual rules (two players have their own) and the names apart.
const partner = () => opponent.options[opponent.selectedIndex - 1] ?? opponent.options[0];
const namePartner = () => fill(byId("partner"), say("front.partner", { name: partner().text }));
opponent.addEventListener("change", () => {
  remember("opponent", opponent.value);
  namePartner();
});
namePartner();

/** @param {string} id @param {() => object} table */
function opens(id, table) {
  const button = byId(id, HTMLButtonElement);
  button.disabled = false;
  button.addEventListener("click", async () => {
    button.disabled = true;
    const body = { pace: usualPace(), odds: recall("odds", false), ...table() };
    /** @type {Opened | undefined} */
    const opened = await attempt(() => request("POST", "/api/tables", { body }));
    if (opened) enter(opened);
    else button.disabled = false;
  });
}

opens("play-now", () => ({
  seats: [{ unnamed: true }, { bot: opponent.value }, { bot: partner().value }],
  first: 0,
  start: true,
}));
// The opener has her seat, and so the table, before any friend can arrive.
opens("invite", () => ({ seats: [{ unnamed: true }], first: null }));

sayAloud([{ text: say("front.aloud") }]);

for (const button of document.querySelectorAll("[data-abandon]")) {
  button.addEventListener("click", async () => {
    if (!confirm(say("menu.abandon_game"))) return;
    const path = `/api/rooms/${button.getAttribute("data-abandon")}`;
    let refused = false;
    const tell = (/** @type {string} */ why) => {
      refused = true;
      toast(why);
    };
    await attempt(() => request("DELETE", path), tell, ["tables.unknown"]);
    if (!refused) location.reload();
  });
}

// Coming back with the Back button should show today's games, and live buttons.
onReturn();
