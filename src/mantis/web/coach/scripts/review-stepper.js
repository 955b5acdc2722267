// The reviewed game on the table again, a move at a time.
import { Board } from "../../board/scripts/board.js";
import { actOut } from "../../board/scripts/motion.js";
import { called, LONE_PLAYER, shortNames } from "../../board/scripts/names.js";
import { tellMove } from "../../board/scripts/story.js";
import { positionQuery } from "../../positions/scripts/position-link.js";
import { byId, el, fill } from "../../shared/scripts/dom.js";
import { say } from "../../shared/scripts/words.js";
import { verdictOf } from "./review-findings.js";

/** @import { ReviewedGame } from "api" */

export class Stepper {
  turn = 0;
  /** The seat whose lessons are on show. */
  learner = /** @type {number | undefined} */ (undefined);
  #slider = byId("turn", HTMLInputElement);
  #acting = false;
  #skipTo = /** @type {number | null} */ (null);

  /** @param {ReviewedGame} game @param {(turn: number) => void} onTurn */
  constructor(game, onTurn) {
    const { names, reader, moves, goal } = game;
    this.game = game;
    this.onTurn = onTurn;
    this.players = shortNames(names).map((name, seat) => ({ name, you: seat === reader }));
    this.board = new Board(byId("felt"), names, goal, reader ?? 0, "div");
    byId("stage").classList.toggle("crowded", names.length > 3);
    this.#slider.max = `${moves.length}`;
    this.#slider.addEventListener("input", () => this.go(Number(this.#slider.value)));
    byId("previous").addEventListener("click", () => this.go((this.#skipTo ?? this.turn) - 1));
    byId("next").addEventListener("click", () => this.#playMove());
  }

  /** @param {number} wanted */
  go(wanted) {
    const last = this.game.moves.length;
    const turn = Math.max(0, Math.min(last, wanted));
    if (this.#acting) {
      this.#skipTo = turn;
      return;
    }
    this.turn = turn;
    this.#drawTable();
    this.#offerPosition();
    this.#slider.value = `${turn}`;
    byId("previous").setAttribute("aria-disabled", `${turn === 0}`);
    byId("next").setAttribute("aria-disabled", `${turn === last}`);
    this.showMover();
    this.onTurn(turn);
  }

  /** On a small screen the tanks scroll, but the words must stay in sight. */
  showMover() {
    const mover = this.game.positions[this.turn].to_move;
    if (mover !== null) this.board.tanks[mover].scrollIntoView({ block: "nearest" });
    byId("replay").scrollTop = 0;
  }

  /** @param {number} seat */
  #mover(seat) {
    return { name: this.players[seat].name, you: seat === this.learner };
  }

  #drawTable() {
    const { positions, review, ending } = this.game;
    const position = positions[this.turn];
    const move = this.turn < review.moves.length ? review.moves[this.turn] : null;
    this.board.draw(position, (seat) => {
      if (!move) return {};
      return {
        action: seat === move.seat ? "score" : "steal",
        choice: move.choices[seat],
        status: seat === move.target ? say("replay.picked") : undefined,
        best: move.best === seat,
      };
    });
    for (const [seat, tank] of this.board.tanks.entries())
      tank.classList.toggle("aimed", seat === move?.target);
    const [headline, why] = position.over
      ? ending
      : [say("replay.move", { number: this.turn + 1 }), say("replay.stops")];
    this.#slider.setAttribute("aria-valuetext", headline);
    fill(byId("headline"), headline);
    const key = move && (move.ruled_out ?? say("replay.chances", { mover: this.players[move.seat] }));
    fill(byId("story"), key ?? why);
    fill(
      byId("comment"),
      move && verdictOf(move),
      " ",
      move?.sentence ?? why,
      move?.lesson &&
        el(
          "span",
          { class: "lesson" },
          say("replay.coach", { advice: move.lesson, mover: this.#mover(move.seat) }),
        ),
    );
  }

  #offerPosition() {
    const { positions, reader, record } = this.game;
    const position = positions[this.turn];
    byId("from-here").classList.toggle("over", position.over);
    if (position.to_move === null) return;
    fill(byId("retry"), say("replay.retry", { mover: this.#mover(position.to_move) }));
    const { rules, goal, head_starts, players } = record;
    const unnamed = players.indexOf(LONE_PLAYER);
    const names = players.map((name, seat) => (seat === unnamed ? "" : called(name)));
    const reviewed = { you: unnamed === reader ? unnamed : null };
    byId("study", HTMLAnchorElement).search = positionQuery(position, {
      names,
      rules,
      goal,
      head_starts,
      reviewed,
    });
  }

  async #playMove() {
    const { positions, moves } = this.game;
    const turn = this.turn;
    if (this.#acting || turn === moves.length) return this.go((this.#skipTo ?? turn + 1) + 1);
    this.#acting = true;
    const tell = () => fill(byId("story"), tellMove(moves[turn], this.players));
    await actOut(this.board, moves[turn], positions[turn], positions[turn + 1], 0.6, tell);
    const next = this.#skipTo ?? turn + 1;
    this.#acting = false;
    this.#skipTo = null;
    this.go(next);
  }
}
