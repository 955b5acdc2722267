// The front page.
import { onReturn } from "../../shared/scripts/live.js";
import "../../shared/scripts/double-taps.js";
import { attempt, request } from "../../shared/scripts/api.js";
import { byId, toast, within } from "../../shared/scripts/dom.js";
import { against, opens } from "../../shared/scripts/new-table.js";
import { say } from "../../shared/scripts/words.js";
import { sayAloud } from "../../tables/scripts/aloud.js";

opens(byId("play-now", HTMLButtonElement), () => against(within(byId("ladder"), ":checked", HTMLElement)));
// The opener has her seat, and so the table, before any friend can arrive.
opens(byId("invite", HTMLButtonElement), () => ({ seats: [{ unnamed: true }], first: null }));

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
