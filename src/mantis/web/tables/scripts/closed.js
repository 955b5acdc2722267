// A table that has closed: who closed it, and the way to its last game.
import { closeAllDialogs } from "../../shared/scripts/dialogs.js";
import { byId, fill } from "../../shared/scripts/dom.js";
import { say, sentences } from "../../shared/scripts/words.js";

/** @import { Connection } from "./connection.js" */

/** The part of a review's address that says whom to call "you". @param {Connection} connection */
export const readerAt = ({ mine }) =>
  mine.length === 1 ? `&${new URLSearchParams({ reader: mine[0].name })}` : "";

/** The address of the last game's review, which needs no table. @param {string} kept @param {Connection} connection */
export function keptReview(kept, connection) {
  const round = connection.room?.last_finished;
  return round ? `${kept}&round=${round}${readerAt(connection)}` : "";
}

/** @param {Connection} connection */
export function tellClosing(connection) {
  const { room } = connection;
  const player = typeof room?.closed_by === "number" && connection.who(room.closed_by);
  const who = player
    ? say("closed.by", { player })
    : say(room?.closed ? "closed.by_key" : "closed.meanwhile");
  return sentences(who, room?.closed && room.game?.over === false && say("closed.no_result"));
}

/** @param {Connection} connection @param {string} review */
export function showClosed(connection, review) {
  closeAllDialogs();
  fill(byId("closed-why"), tellClosing(connection));
  byId("closed-review", HTMLAnchorElement).href = review;
  byId("closed-review").hidden = !review;
  byId("table").hidden = byId("bar").hidden = true;
  byId("closed").hidden = false;
  byId("closed-title").focus();
}
