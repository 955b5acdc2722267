// What the coach found: everyone's accuracy, one player's lessons, and the details.

import { byId, el, fill } from "../../shared/scripts/dom.js";
import { percent, say, sentences, signed } from "../../shared/scripts/words.js";
import { Chart, swatch } from "./chart.js";

/** @import { MoveReview, PlayerReview, ReviewedGame } from "api" */

/** @param {MoveReview} move */
export const verdictOf = ({ verdict, mistake, stand_in }) =>
  stand_in
    ? el("b", { class: "verdict stand-in" }, say("replay.stand_in"))
    : el(
        "b",
        { class: `verdict ${verdict}` },
        mistake ? say(`slip.${mistake}`) : say(verdict === "best" ? "replay.best" : "replay.fine"),
      );

/** As `Accuracy.shown` does. @param {number} accuracy */
const shown = (accuracy) => (accuracy >= 100 ? 100 : Math.max(0, Math.min(99, Math.round(accuracy))));

/** @param {PlayerReview} player @param {string} name @param {number} all the seat's moves @param {() => void} onclick */
function accuracyRow({ accuracy, fortune, stand_ins }, name, all, onclick) {
  const share = stand_ins.length > 0 && say("replay.own_moves", { own: all - stand_ins.length, all });
  const bar = el("i");
  bar.style.width = `${shown(accuracy ?? 0)}%`;
  return el(
    "button",
    { onclick, "aria-pressed": "false" },
    el("bdi", {}, name),
    el("b", { class: "accuracy" }, accuracy === null ? "–" : `${shown(accuracy)}`),
    el("span", { class: "meter" }, bar),
    el("small", {}, sentences(share, say(`fortunes.${fortune}`))),
  );
}

/** @param {PlayerReview} player @param {string} name */
function sumsOf({ before_deal, mistakes, others_play, luck, result }, name) {
  const parts = [before_deal, -mistakes, others_play, luck, result];
  const [from, own, others, cards, to] = parts.map((part) => Math.round(100 * part));
  // The error takes up the rounding, so that the row adds up as printed.
  const changes = [own, others, cards, to - from - own - others - cards].map(signed);
  const cells = [`${from}`, ...changes, `${to}`].map((text) => el("td", { class: "number" }, text));
  const heading = el("th", { scope: "rowgroup", colspan: cells.length }, el("bdi", {}, name));
  return el("tbody", {}, el("tr", {}, heading), el("tr", {}, ...cells));
}

/** The reader, or else the only person who played. @param {ReviewedGame} game */
export function likelyLearner({ reader, names, record }) {
  const people = [...names.keys()].filter((seat) => !record.bots?.[seat]);
  return reader ?? (people.length === 1 ? people[0] : undefined);
}

export class Findings {
  /**
   * @param {ReviewedGame} game @param {number | undefined} learner whose lessons to show first
   * @param {(seat: number) => void} onLearner @param {(turn: number) => void} onTurn
   */
  constructor(game, learner, onLearner, onTurn) {
    const { names, review, ending } = game;
    this.game = game;
    this.onTurn = onTurn;
    this.rows = review.players.map((player, seat) =>
      accuracyRow(player, names[seat], review.moves.filter((move) => move.seat === seat).length, () => {
        this.#teach(seat);
        onLearner(seat);
        byId("learning").scrollIntoView({ block: "nearest" });
      }),
    );
    const starts = review.players.map((player) => player.before_deal);
    this.chart = new Chart(starts, review.chances, review.turning_points, onTurn);
    fill(byId("outcome"), ending[0] ?? say("replay.not_over"));
    fill(byId("players"), ...this.rows);
    fill(byId("chart"), this.chart.element);
    byId("sums").append(...review.players.map((player, seat) => sumsOf(player, names[seat])));
    fill(byId("turning-points"), ...review.turning_points.map((turn) => this.#moment(turn)));
    if (!review.turning_points.length) fill(byId("turning-points"), say("replay.no_swing"));
    this.#teach(learner);
  }

  /** Mark a turn on the chart. @param {number} turn */
  point(turn) {
    const entries = this.game.review.chances[turn].map((chance, seat) =>
      el("li", {}, swatch(seat), el("bdi", {}, this.game.names[seat]), el("b", {}, percent(chance))),
    );
    fill(
      byId("legend"),
      el("li", {}, say("replay.before_move", { number: turn + 1, over: this.game.positions[turn].over })),
      ...entries,
    );
    this.chart.point(turn);
  }

  /** @param {number | undefined} seat */
  #teach(seat) {
    if (seat === undefined) return fill(byId("lessons-title"), say("replay.pick"));
    const { names, reader, review } = this.game;
    const { lessons, summary } = review.players[seat];
    const player = { name: names[seat], you: seat === reader };
    for (const [each, row] of this.rows.entries()) row.setAttribute("aria-pressed", `${each === seat}`);
    fill(byId("lessons-title"), say(lessons.length ? "replay.lessons" : "replay.no_lessons", { player }));
    fill(byId("summary"), summary);
    fill(byId("lessons"), ...lessons.map((turn) => this.#moment(turn, true)));
  }

  /** @param {number} turn @param {boolean} asLesson */
  #moment(turn, asLesson = false) {
    const move = this.game.review.moves[turn];
    const title = el("span", {}, el("b", {}, say("replay.move", { number: turn + 1 })), " ", verdictOf(move));
    const words = asLesson && move.lesson ? move.lesson : move.sentence;
    return el("button", { onclick: () => this.onTurn(turn) }, title, words);
  }
}
