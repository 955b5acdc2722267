// The moves so far, latest first.

import { tellGoal, tellHeadStarts, tellTurn, wentAgain } from "../../board/scripts/story.js";
import { el, fill, sprite } from "../../shared/scripts/dom.js";
import { say, sentences } from "../../shared/scripts/words.js";
/** @import { Scene } from "./game.js" */

/** @param {Scene} scene */
export function drawLog({ room, players }) {
  const lines = room.moves.map(({ face }, turn) => {
    const mark = el("span", { class: `chip ${face}` }, sprite(`mark-${face}`, "mark"));
    return el(
      "li",
      {},
      mark,
      sentences(tellTurn(room, turn, players), wentAgain(room, turn) && say("story.again")),
    );
  });
  lines.unshift(
    el("li", {}, sentences(say("turn.dealt"), tellGoal(room), tellHeadStarts(room.head_starts, players))),
  );
  lines.reverse();
  for (const log of document.querySelectorAll(".log"))
    fill(log, ...lines.map((line) => line.cloneNode(true)));
}
