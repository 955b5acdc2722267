// What each tank says during a game.
import { say } from "../../shared/scripts/words.js";
/** @import { Label } from "../../board/scripts/board.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Scene } from "./game.js" */

/** @param {Scene} scene @param {number} number @param {Connection} connection @returns {Label} */
export function labelOf({ room, game, myTurn, advice }, number, connection) {
  const seat = room.seats[number];
  const chance = room.hit_chances?.[number];
  const away = seat.away && !connection.token(seat);
  const odds = chance === undefined ? undefined : say("felt.odds", { count: Math.round(3 * chance) });
  return {
    action: myTurn ? (number === game.to_move ? "score" : "steal") : undefined,
    note: odds,
    choice: advice?.moves[number],
    best: advice?.best === number,
    status: seat.stand_in ? say("felt.stand_in") : away ? say("felt.away") : undefined,
    icon: seat.bot || seat.stand_in ? "bot" : away ? "away" : undefined,
  };
}
