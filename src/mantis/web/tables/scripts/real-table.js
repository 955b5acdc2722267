// Reading a review or playing a replay is not leaving the table: the seat stays present, and hears of a rematch.

import { byId } from "../../shared/scripts/dom.js";
import { Connection } from "./connection.js";

/** @param {string} code @param {() => void} onRoom also called when there is no room to be had */
export function stayAtTable(code, onRoom = () => {}) {
  const callBack = byId("called-back", HTMLAnchorElement);
  callBack.href = `/t/${code}`;
  return new Connection(
    code,
    { watchOnly: false, opener: false, member: false },
    (room) => {
      callBack.hidden = room.game?.over !== false;
      onRoom();
    },
    (state) => state === "online" || onRoom(),
  );
}
