// The review: what the coach found, and the game again on the table.
import { attempt, request } from "./api.js";
import { Board } from "./board.js";
import { Chart, swatch } from "./chart.js";
import { Connection } from "./connection.js";
import { byId, el, fill, sentence } from "./dom.js";
import { enter, usualPace } from "./memory.js";
import { actOut } from "./motion.js";
import { Narrator, percent } from "./words.js";

/** @import { Account, JudgedMove, ReviewedGame, Room } from "./types.js" */

/** @type {Record<string, string>} */
const VERDICTS = { best: "Best move", fine: "Fine", memory: "A card-counter's point", mistake: "A slip" };

const NOTABLE_LUCK = 0.05;

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));

/** @param {JudgedMove} move */
const verdictOf = ({ verdict }) => el("b", { class: `verdict ${verdict}` }, VERDICTS[verdict]);

/** @param {Account} account */
function sumsRow({ name, start, mistakes, others_mistakes, result }) {
  const [from, own, others, to] = [start, -mistakes, others_mistakes, result].map((part) =>
    Math.round(100 * part),
  );
  // Luck takes up the rounding, so that the row adds up as printed.
  const changes = [own, others, to - from - own - others].map(signed);
  const cells = [`${from}`, ...changes, `${to}`].map((text) => el("td", { class: "number" }, text));
  return el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, name)), ...cells);
}

class Review {
  #turn = 0;
  #acting = false;
  #skipTo = /** @type {number | null} */ (null);

  /** @param {ReviewedGame} game */
  constructor(game) {
    const { record, review, moves } = game;
    const seated = connection?.mine.map((number) => connection.room?.seats[number].name) ?? [];
    const you = Math.max(
      0,
      record.players.findIndex((name) => name === "You" || seated.includes(name)),
    );
    for (const move of review.moves)
      move.sentence = move.sentence.replace(/(?<=[a-z] )You(?=[,.!]| was| won)/g, "you");
    this.game = game;
    this.narrator = new Narrator(record.players, null);
    this.board = new Board(byId("felt"), record.players, game.goal, you, "div");
    this.chart = new Chart(review.chances, review.turning_points, (turn) => this.go(turn));
    fill(byId("chart"), this.chart.element);
    fill(byId("sums"), ...review.players.map(sumsRow));
    fill(byId("summaries"), ...review.players.map(({ summary }) => el("li", {}, summary)));
    fill(byId("turning-points"), ...review.turning_points.map((turn) => this.#turningPoint(turn)));
    if (!review.turning_points.length) fill(byId("turning-points"), "No move has swung this game.");

    byId("turn").max = moves.length;
    byId("turn").addEventListener("input", () => this.go(Number(byId("turn").value)));
    byId("previous").addEventListener("click", () => this.go((this.#skipTo ?? this.#turn) - 1));
    byId("next").addEventListener("click", () => this.#playMove());
    if (byId("retry")) {
      fill(byId("retry-seat"), ...record.players.map((name, value) => el("option", { value }, name)));
      byId("retry-seat").value = you;
      byId("retry").addEventListener("click", () => this.#tryAgain());
    }
    byId("opening").hidden = true;
    byId("findings").hidden = byId("replay").hidden = false;
    this.go(0);
  }

  /** @param {number} wanted */
  go(wanted) {
    const { positions, moves, review, goal } = this.game;
    const turn = Math.max(0, Math.min(moves.length, wanted));
    if (this.#acting) {
      this.#skipTo = turn;
      return;
    }
    this.#turn = turn;
    const [position, move, judged] = [positions[turn], moves.at(turn), review.moves.at(turn)];
    this.board.draw(position, (seat) => ({
      action: move && (seat === move.seat ? "Score" : "Steal"),
      note: judged && `${percent(judged.choices[seat].win)}${seat === move?.target ? " (picked)" : ""}`,
      best: judged?.best === seat,
    }));
    for (const [seat, tank] of this.board.tanks.entries())
      tank.classList.toggle("aimed", seat === move?.target);
    fill(byId("headline"), position.over ? this.narrator.result(position) : `Move ${turn + 1}`);
    const ending = position.over ? this.narrator.reason(position, goal) : "The record stops here.";
    fill(
      byId("story"),
      move ? `Each tank shows ${this.narrator.whose(move.seat)} chance of winning by picking it.` : ending,
    );
    fill(byId("comment"), judged && verdictOf(judged), " ", judged?.sentence ?? ending);

    const entries = review.chances[turn].map((chance, seat) =>
      el("li", {}, swatch(seat), el("bdi", {}, this.game.record.players[seat]), el("b", {}, percent(chance))),
    );
    fill(byId("legend"), ...entries);
    this.chart.point(turn);
    byId("turn").value = turn;
    byId("turn").ariaValueText = byId("headline").textContent;
    byId("previous").ariaDisabled = `${turn === 0}`;
    byId("next").ariaDisabled = `${!move}`;
    if (byId("retry")) byId("retry").disabled = position.over;
  }

  /** @param {number} turn */
  #turningPoint(turn) {
    const judged = this.game.review.moves[turn];
    const onclick = () => {
      this.go(turn);
      byId("replay").scrollIntoView();
    };
    const luck = Math.abs(judged.luck) >= NOTABLE_LUCK && ` · luck ${signed(Math.round(100 * judged.luck))}`;
    const title = el("b", {}, `Move ${turn + 1} `, verdictOf(judged), luck);
    return el("button", { onclick }, title, judged.sentence);
  }

  async #playMove() {
    const { positions, moves } = this.game;
    const turn = this.#turn;
    if (this.#acting || turn === moves.length) return this.go((this.#skipTo ?? turn + 1) + 1);
    this.#acting = true;
    const tell = () => fill(byId("story"), this.narrator.outcome(moves[turn]));
    await actOut(this.board, moves[turn], positions[turn], positions[turn + 1], 0.6, tell);
    const next = this.#skipTo ?? turn + 1;
    this.#acting = false;
    this.#skipTo = null;
    this.go(next);
  }

  async #tryAgain() {
    const body = {
      record: this.game.record,
      turn: this.#turn,
      seat: Number(byId("retry-seat").value),
      pace: usualPace(),
    };
    byId("retry").disabled = true;
    const opened = await attempt(() => request("POST", "/api/retries", { body }));
    if (opened) enter(opened);
    else byId("retry").disabled = false;
  }
}

/** @param {Parameters<typeof request>} asked */
async function open(...asked) {
  /** @param {string} message */
  const explain = (message) => {
    fill(byId("progress"), "This game cannot be reviewed");
    fill(byId("problem"), sentence(message));
  };
  const game = await attempt(() => request(...asked), explain);
  if (game) new Review(game);
}

/** @param {Room} room */
function callBack(room) {
  byId("called-back").hidden = room.game?.over !== false;
}

const { source, code } = byId("review").dataset;
// Reading the review is not leaving the table: the seat stays present, and hears of a rematch.
const connection = code
  ? new Connection(code, { watchOnly: false, opener: false }, callBack, () => {})
  : null;
if (source) open("GET", source);
else {
  const upload = () => byId("file").files[0] && open("POST", "/api/reviews", { body: byId("file").files[0] });
  byId("file").addEventListener("change", upload);
  // The file may have been chosen before this script arrived.
  upload();
}
