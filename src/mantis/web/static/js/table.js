// The page of one table: its lobby, then its game.
import { attempt } from "./api.js";
import { Connection } from "./connection.js";
import { byId, el, refill, toast } from "./dom.js";
import { GameTable } from "./game.js";
import { closeUsedPass, drawInvites } from "./invite.js";
import { Lobby } from "./lobby.js";
import { remember } from "./memory.js";
import { Toolbar } from "./toolbar.js";

/** @import { Room, Seat } from "./types.js" */

/** @type {{code: string, tv: boolean, opener: boolean}} */
const page = JSON.parse(byId("table").dataset.page);
const connection = new Connection(page.code, { watchOnly: page.tv, opener: page.opener }, show, showState);
const parts = [new Toolbar(connection), new GameTable(connection)];
const lobby = new Lobby(connection);
let resuming = false;
/** @type {Seat[]} */
let heldBefore = [];

/** @param {Room} room */
function show(room) {
  const seated = connection.mine.length > 0;
  byId("lobby").hidden = room.game !== null;
  byId("game").hidden = room.game === null;
  for (const part of parts) part.show(room);
  if (!room.game) lobby.show(room);
  closeUsedPass(connection);

  const lost = seated ? [] : room.seats.filter((seat) => page.opener && seat.opener && !seat.connected);
  byId("watching").hidden = seated || page.tv || (!room.game && lost.length === 0);
  refill(byId("resume"), ...lost.map(resumeButton));
  byId("claim-here").hidden = page.tv;
  // Resume on the front page means the whole game, if it was being played on one device.
  if (resuming && lost.length === room.seats.filter((seat) => !seat.bot).length) lost.forEach(resume);
  resuming = false;

  const held = connection.mine.map((number) => room.seats[number]);
  for (const seat of heldBefore.filter(({ id }) => !held.some((each) => each.id === id))) {
    const moved = room.seats.some(({ id }) => id === seat.id);
    toast(`${seat.name} has ${moved ? "moved to another device" : "been taken off this table"}`);
  }
  heldBefore = held;
}

/** @param {"online" | "offline" | "closed"} state */
function showState(state) {
  byId("offline").hidden = state !== "offline";
  if (state === "closed") remember("table", null);
  if (state === "closed" && !byId("closed").open) byId("closed").showModal();
}

/** @param {Seat} seat */
function resume(seat) {
  return attempt(() => connection.takeSeat(`/seats/${seat.id}/resume`));
}

/** @param {Seat} seat */
function resumeButton(seat) {
  return el(
    "button",
    { class: "small", "data-key": seat.id, onclick: () => resume(seat) },
    `I am ${seat.name}`,
  );
}

/** @param {string} pass */
async function claim(pass) {
  if (await attempt(() => connection.takeSeat("/claims", { seat_pass: pass }))) {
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

byId("claim-form").addEventListener("submit", (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  claim(byId("claim-pass").value);
});
addEventListener("hashchange", readLink);
readLink();
remember("table", { code: page.code, when: Date.now() });
drawInvites(connection);
