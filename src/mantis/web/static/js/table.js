// The page of one table: its lobby, then its game.
import { attempt } from "./api.js";
import { Connection } from "./connection.js";
import { byId, toast } from "./dom.js";
import { GameTable } from "./game.js";
import { closeUsedPass, drawInvites } from "./invite.js";
import { Lobby } from "./lobby.js";
import { Toolbar } from "./toolbar.js";

/** @import { Room } from "./types.js" */

/** @type {{code: string, tv: boolean, opener: boolean, home_seats: number[]}} */
const page = JSON.parse(byId("table").dataset.page);
const connection = new Connection(page.code, { watchOnly: page.tv, opener: page.opener }, show, showState);
const parts = [new Toolbar(connection), new GameTable(connection)];
const lobby = new Lobby(connection);
let resuming = false;
let hadSeat = false;

/** @param {Room} room */
function show(room) {
  const seated = connection.mine.length > 0;
  byId("lobby").hidden = room.game !== null;
  byId("game").hidden = room.game === null;
  for (const part of parts) part.show(room);
  if (!room.game) lobby.show(room);
  closeUsedPass(connection);

  const home = room.seats.filter((seat) => page.home_seats.includes(seat.id));
  byId("watching").hidden = seated || page.tv || (!room.game && home.length === 0);
  byId("resume").hidden = home.length === 0;
  byId("claim-here").hidden = page.tv;
  // A browser that has the key but has lost its tokens gets its seats back, unless they are in use.
  if (resuming && !seated && home.length && home.every((seat) => seat.away)) resume();
  resuming = false;
  if (hadSeat && !seated) toast("this device no longer holds a seat, so you are watching");
  hadSeat = seated;
}

/** @param {"online" | "offline" | "closed"} state */
function showState(state) {
  byId("offline").hidden = state !== "offline";
  if (state === "closed" && !byId("closed").open) byId("closed").showModal();
}

function resume() {
  return attempt(() => connection.takeSeats("/resume"));
}

/** @param {string} pass */
async function claim(pass) {
  if (await attempt(() => connection.takeSeats("/claims", { seat_pass: pass }))) {
    for (const dialog of ["claim", "people"]) byId(dialog).close();
  }
}

/** A link can bring a seat pass after its #, where no server's log sees it. */
function readLink() {
  const word = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  resuming = word === "resume";
  if (word && !resuming) claim(word);
}

byId("resume").addEventListener("click", resume);
byId("claim-form").addEventListener("submit", (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  claim(byId("claim-pass").value);
});
addEventListener("hashchange", readLink);
readLink();
drawInvites(connection);
