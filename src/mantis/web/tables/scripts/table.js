// The page of one table: its lobby, then its game.
import "../../shared/scripts/double-taps.js";
import { byId } from "../../shared/scripts/dom.js";
import { remember } from "../../shared/scripts/memory.js";
import { say } from "../../shared/scripts/words.js";
import { keptReview, showClosed } from "./closed.js";
import { Connection } from "./connection.js";
import { GameTable } from "./game.js";
import { noteTaught } from "./hints.js";
import { claim, closeUsedPass, drawInvites, showInvitation } from "./invite.js";
import { Lobby } from "./lobby.js";
import { News } from "./news.js";
import { Reactions } from "./reactions.js";
import { stayAtTable } from "./real-table.js";
import { Toolbar } from "./toolbar.js";
import { Watching } from "./watching.js";

/** @import { PublicRoom } from "api" */

/** @type {{code: string, tv: boolean, opener: boolean, member: boolean, name: string | null, has_played: boolean,
 *   seats: {resumable: number[], own: number[]}, kept: string, real_table: string | null}} */
const page = JSON.parse(byId("table").dataset.page ?? "");
// The name that the forms offer is the present person's, on a shared tablet too.
if (page.name) remember("name", page.name);
if (page.has_played) noteTaught([page.name ?? ""]);
const connection = new Connection(
  page.code,
  { watchOnly: page.tv, opener: page.opener, member: page.member },
  show,
  showState,
);
const parts = [
  new Toolbar(connection),
  new GameTable(connection),
  new Lobby(connection),
  new Watching(connection, location.hash === "#resume", page.seats),
  new News(connection),
  new Reactions(connection),
];
let online = false;
let arrived = false;
let proved = false;
/** @type {Promise<typeof import("./head-starts.js") | null> | undefined} */
let headStarts;

/** @param {PublicRoom} room */
function show(room) {
  byId("lobby").hidden = room.game !== null;
  byId("game").hidden = room.game === null;
  for (const part of parts) part.show(room);
  showHeadStarts(room);
  closeUsedPass(connection);
  proveName();
  readLink();
  rememberTable();
}

/** Their script waits until a deal is ahead, which keeps a first game light. @param {PublicRoom} room */
async function showHeadStarts(room) {
  if (room.game?.over !== false && document.getElementById("head-starts"))
    headStarts ??= import("./head-starts.js").catch(() => null);
  (await headStarts)?.showAtTable(connection, room);
}

/** A pocket's table has no code. */
function rememberTable() {
  if (page.real_table || page.tv || !page.code) return;
  remember("table", { code: page.code, when: Date.now(), review: keptReview(page.kept, connection) });
}

/** @param {"online" | "offline" | "closed"} state */
function showState(state) {
  byId("offline").hidden = state !== "offline";
  if (state === "online" && !online) {
    drawInvites(connection);
    // Opening the page shows that somebody is here; a connection that comes back by itself does not.
    if (!arrived && !document.hidden) connection.signOfLife();
    arrived = true;
  }
  online = state === "online";
  if (state !== "closed") return;
  showClosed(connection, keptReview(page.kept, connection));
}

/** A guest may be back from opening their personal link. */
function proveName() {
  const seat = connection.mine.find(
    (each) => each.guest && each.name.toLowerCase() === page.name?.toLowerCase(),
  );
  if (!seat || !page.member || proved) return;
  proved = true;
  connection.send("POST", `/seats/${seat.id}/vouch`).catch(() => null);
}

/** A link can bring a seat pass after its #, where no server's log sees it. */
function readLink() {
  const word = location.hash.slice(1);
  if (!word || !connection.room) return;
  history.replaceState(null, "", location.pathname);
  if (word === "resume") return;
  if (word === "phones") showInvitation(connection);
  else if (!connection.mine.length || confirm(say("invite.take_pass"))) claim(connection, word);
}

byId("claim-form").addEventListener("submit", (event) => {
  event.preventDefault();
  // A pasted link ends in its code.
  claim(connection, byId("claim-pass", HTMLInputElement).value.replace(/.*[#/]/, ""));
});
addEventListener("hashchange", readLink);
for (const event of ["pointerdown", "keydown", "visibilitychange"])
  addEventListener(event, () => document.hidden || connection.signOfLife());
if (page.real_table) stayAtTable(page.real_table);
