// The button beside the draw pile: whatever gets this player, or the table, moving.
import { openDialog } from "../../shared/scripts/dialogs.js";
import { byId, el, icon, refill } from "../../shared/scripts/dom.js";
import { say } from "../../shared/scripts/words.js";
import { callStandIn, comeBack } from "./people.js";

/** @import { Connection } from "./connection.js" */
/** @import { Scene } from "./game.js" */

/** @param {string} key @param {string} text @param {() => unknown} onclick */
const offer = (key, text, onclick) => el("button", { "data-key": key, onclick }, icon(key), text);

/** @param {Scene} scene @param {Connection} connection @param {() => unknown} askCoach */
export function drawOffers(scene, connection, askCoach) {
  refill(byId("offers"), ...offers(scene, connection, askCoach));
}

/** @param {Scene} scene @param {Connection} connection @param {() => unknown} askCoach */
function offers({ room, game, myTurn, advice }, connection, askCoach) {
  if (game.to_move === null) return [offer("crown", say("offer.places"), () => openDialog("ending"))];
  const replaced = room.seats.some((seat) => seat.stand_in && connection.token(seat));
  const mover = room.seats[game.to_move];
  const mayCall =
    mover.replaceable && !mover.stand_in && (connection.mine.length > 0 || connection.has("leads"));
  if (replaced) return [offer("person", say("offer.back"), () => comeBack(connection))];
  if (myTurn) return [room.settings.coach && !advice && offer("coach", say("offer.coach"), askCoach)];
  return [mayCall && offer("bot", say("offer.stand_in"), () => callStandIn(connection, mover))];
}
