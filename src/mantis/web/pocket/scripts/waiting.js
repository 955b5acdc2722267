// The home screen's panel of finished games. It also picks the moments at which they are carried home.
import { byId, fill, sentence, within } from "../../shared/scripts/dom.js";
import { listed, say } from "../../shared/scripts/words.js";
import { pick } from "./albums.js";
import {
  carryHome,
  dropGame,
  isInReach,
  openPersonalLink,
  peopleHere,
  recordsFile,
  waitingGames,
} from "./carrying.js";
import { change } from "./shelf.js";

const RETRY_MS = 60000;

/** @param {boolean} fromServer @param {() => void} onNews for when the server may have told of its people */
export function showWaiting(fromServer, onNews) {
  const draw = () => drawPanel(fromServer);
  const heard = () => {
    draw();
    onNews();
    // With no server, the link would lead to the browser's own error.
    const ownPage = within(document, "[data-from-server] p a", HTMLElement);
    if (isInReach()) ownPage.setAttribute("href", "/me");
    else ownPage.removeAttribute("href");
  };
  const carry = () => carryHome().then(heard);

  draw();
  addEventListener("storage", draw);
  byId("delete-games").addEventListener("click", () => {
    waitingGames().forEach(dropGame);
    draw();
  });
  if (!fromServer) return;
  within(document, "[data-from-server]", HTMLElement).hidden = false;
  byId("same-person").addEventListener("submit", (event) => {
    event.preventDefault();
    takeLink().then(heard);
  });
  carry();
  addEventListener("online", carry);
  document.addEventListener("visibilitychange", () => document.hidden || carry());
  // A server can come back with no change in the network.
  setInterval(() => !document.hidden && waitingGames().length && carry(), RETRY_MS);
}

/** @param {boolean} fromServer */
function drawPanel(fromServer) {
  const count = waitingGames().length;
  byId("waiting").hidden = !(count || fromServer);
  byId("all-home").hidden = count > 0;
  byId("some-waiting").hidden = !count;
  fill(byId("waiting-count"), `${count}`);
  const download = byId("download-games", HTMLAnchorElement);
  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(recordsFile());
  const names = peopleHere().flatMap((each) => each.names.slice(0, 1));
  byId("known").hidden = !names.length;
  fill(byId("known-names"), listed(names));
}

async function takeLink() {
  const pasted = byId("pasted-link", HTMLInputElement);
  const refusal = await openPersonalLink(pasted.value);
  byId("link-taken").hidden = refusal !== null;
  fill(byId("link-refused"), refusal !== null && sentence(refusal || say("server.unreachable")));
  if (refusal !== null) return;
  pasted.value = "";
  // Or the next game would be that of whichever creature had been picked here.
  const creature = peopleHere()[0]?.creature;
  if (creature) await change((shelf) => pick(shelf, creature));
}
