// The pocket's home screen.
import "../../shared/scripts/double-taps.js";
import { cast } from "../../board/scripts/names.js";
import { byId, el, fill, icon, sprite, within } from "../../shared/scripts/dom.js";
import { against, opens } from "../../shared/scripts/new-table.js";
import { listed, say } from "../../shared/scripts/words.js";
import { sayAloud } from "../../tables/scripts/aloud.js";
import { albumOf, creatureOf, pick } from "./albums.js";
import { keepApp } from "./keeping.js";
import { isOver } from "./own-table.js";
import { change, look, onChange, onTrouble } from "./shelf.js";
import { publicRoom } from "./twin/room.js";
import { nextRung } from "./twin/stickers.js";
import { showWaiting } from "./waiting.js";

/** @import { Creature, Shelf } from "./shelf.js" */

const picker = [...byId("picker").querySelectorAll("button")];
const lists = [byId("ladder"), within(document, ".stickers", HTMLElement)];
const allWon = byId("all-won", HTMLTemplateElement).content.children;
/** Each rung and sticker, as it looks before it is won and after. */
const looks = lists.map((list, kind) =>
  [...list.children].map((before, at) => {
    const name = before.getAttribute("data-sticker") ?? before.querySelector("input")?.value ?? "";
    return { name, before, after: document.importNode(allWon[kind].children[at], true) };
  }),
);
let drawnAlbum = "";

/** @param {Shelf} shelf */
const underWay = ({ table }) => (table && !isOver(table.room) ? publicRoom(table.room) : null);

/** @param {Shelf} shelf */
function draw(shelf) {
  const room = underWay(shelf);
  byId("resume").hidden = !room;
  const people = room?.seats.filter(({ bot }) => !bot) ?? [];
  fill(byId("resume-names"), room && listed(cast(room, people).map(({ name }) => name)));
  const creature = creatureOf(shelf);
  for (const button of picker) {
    button.setAttribute("aria-pressed", `${button.value === creature}`);
    if (button.value !== creature) continue;
    const name = el("b", {}, button.getAttribute("aria-label"));
    fill(byId("name-plate"), sprite(`creature-${creature}`, "creature"), name, icon("down"));
  }
  drawAlbum(albumOf(shelf));
}

/** Only when it changes, so that a rung which was chosen stays so. @param {string[]} album */
function drawAlbum(album) {
  if (drawnAlbum === `${album}`) return;
  drawnAlbum = `${album}`;
  for (const [kind, list] of lists.entries())
    fill(list, ...looks[kind].map(({ name, before, after }) => (album.includes(name) ? after : before)));
  within(byId("ladder"), `[value=${nextRung(album)}]`, HTMLInputElement).checked = true;
}

const redraw = () => look().then(draw);

onTrouble((trouble) => {
  fill(byId("trouble"), say(`pocket.${trouble}`));
  byId("trouble").hidden = false;
});
onChange(redraw);
for (const button of picker)
  button.addEventListener("click", async () => {
    draw(await change((shelf) => pick(shelf, /** @type {NonNullable<Creature>} */ (button.value))));
    byId("who").removeAttribute("open");
    byId("name-plate").focus();
  });
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
showWaiting("served" in byId("home").dataset, redraw);
sayAloud([{ text: say("front.aloud") }]);
redraw().then(() => {
  opens(byId("play-now", HTMLButtonElement), () => against(within(byId("ladder"), ":checked", HTMLElement)));
  keepApp(byId("kept"), async () => !underWay(await look()));
});
