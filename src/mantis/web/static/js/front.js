// The front page.
import { attempt, request } from "./api.js";
import { byId } from "./dom.js";
import { enter, recall, remember, usualPace } from "./memory.js";

/** @type {HTMLSelectElement} */
const opponent = byId("opponent");
const last = recall("opponent", "");
if ([...opponent.options].some((option) => option.value === last)) opponent.value = last;
opponent.addEventListener("change", () => remember("opponent", opponent.value));

/** @param {HTMLButtonElement} button @param {() => object} table */
function opens(button, table) {
  button.disabled = false;
  button.addEventListener("click", async () => {
    button.disabled = true;
    const body = { pace: usualPace(), odds: recall("odds", false), ...table() };
    const opened = await attempt(() => request("POST", "/api/tables", { body }));
    if (opened) enter(opened);
    else button.disabled = false;
  });
}

opens(byId("play-now"), () => {
  // A second, different bot keeps the usual rules (two players have their own) and the names apart.
  const partner = opponent.options[opponent.selectedIndex - 1] ?? opponent.options[0];
  return { seats: [{ name: "You" }, { bot: opponent.value }, { bot: partner.value }], start: true };
});
opens(byId("invite"), () => ({ first: null }));

for (const button of document.querySelectorAll("[data-abandon]")) {
  button.addEventListener("click", async () => {
    if (!confirm("Abandon this game? It cannot be resumed.")) return;
    await attempt(async () => {
      await request("DELETE", `/api/rooms/${button.getAttribute("data-abandon")}`);
      location.reload();
    });
  });
}

// Coming back with the Back button should show today's games, and live buttons.
addEventListener("pageshow", (event) => event.persisted && location.reload());
