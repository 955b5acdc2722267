// What a pocket adds to the table's page.
import { byId, toast } from "../../shared/scripts/dom.js";
import { say } from "../../shared/scripts/words.js";
import { look, onTrouble } from "./shelf.js";
import { recordOf } from "./twin/room.js";

onTrouble((trouble) => toast(say(`pocket.${trouble}`)));

byId("to-record").addEventListener("click", async (event) => {
  event.preventDefault();
  const { table } = await look();
  if (!table) return;
  const file = new Blob([JSON.stringify(recordOf(table.room))], { type: "application/json" });
  const link = { href: URL.createObjectURL(file), download: "mantis-game.json" };
  Object.assign(document.createElement("a"), link).click();
});
