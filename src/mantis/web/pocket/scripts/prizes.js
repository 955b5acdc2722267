// What the last game won, picked from all that a game can win.
import { byId, el } from "../../shared/scripts/dom.js";
import { albumOf, ownSeat, playerAt } from "./albums.js";
import { look } from "./shelf.js";
import { nextRung } from "./twin/stickers.js";

export async function prizes() {
  const shelf = await look();
  const { table } = shelf;
  if (!table?.won.length) return "";
  const all = document.importNode(byId("prizes", HTMLTemplateElement).content, true);
  for (const sticker of all.querySelectorAll("li"))
    if (!table.won.includes(sticker.dataset.sticker ?? "")) sticker.remove();
  const album = albumOf(shelf, playerAt(shelf, table));
  const rung = nextRung(album);
  const alone = table.room.seats.filter(({ bot }) => !bot).length === 1;
  const climbed = alone && rung !== nextRung(album.filter((name) => !table.won.includes(name)));
  const stickers = el("div", { "data-seat": ownSeat(table) }, all.querySelector("ul"));
  return el("div", {}, stickers, climbed && all.querySelector(`[data-bots^="${rung} "]`)).innerHTML;
}
