// Everyone's chance of winning, move by move.
import { svg } from "../../shared/scripts/dom.js";
import { percent, say } from "../../shared/scripts/words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 170, 34, 8, 8, 20];

/** A sample of a seat's line, for the legend. @param {number} seat */
export function swatch(seat) {
  const line = svg("path", { class: `line seat-${seat}`, d: "M1 5h26" });
  return svg("svg", { viewBox: "0 0 28 10", "aria-hidden": "true" }, line);
}

export class Chart {
  /**
   * @param {number[]} starts each seat's chance before the deal, which is drawn as turn -1
   * @param {number[][]} chances a row a turn, a column a seat
   * @param {number[]} turningPoints @param {(turn: number) => void} onPick
   */
  constructor(starts, chances, turningPoints, onPick) {
    /** @param {number} turn */
    const x = (turn) => LEFT + ((WIDTH - LEFT - RIGHT) * (turn + 1)) / chances.length;
    /** @param {number} chance */
    const y = (chance) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance);
    const grid = [0, 0.5, 1].flatMap((chance) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(chance)}H${WIDTH - RIGHT}` }),
      svg("text", { x: LEFT - 4, y: y(chance) + 3.5, "text-anchor": "end" }, percent(chance)),
    ]);
    const marks = turningPoints.map((turn) =>
      svg("rect", { class: "turning", x: x(turn), y: y(1), width: x(1) - x(0), height: y(0) - y(1) }),
    );
    const ticks = chances
      .map((_, step) => step)
      .filter((step) => step % 10 === 0)
      .map((step) =>
        svg(
          "text",
          { x: x(step - 1), y: HEIGHT - 5, "text-anchor": "middle" },
          step ? `${step}` : say("replay.start"),
        ),
      );
    const lines = chances[0].map((_, seat) =>
      svg("polyline", {
        class: `line seat-${seat}`,
        points: [starts, ...chances].map((row, step) => `${x(step - 1)},${y(row[seat])}`).join(" "),
      }),
    );
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      const box = this.element.getBoundingClientRect();
      const across = ((event.clientX - box.left) / box.width) * WIDTH;
      onPick(Math.round((across - x(0)) / (x(1) - x(0))));
    };
    const label = say("replay.chart");
    const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label, onclick };
    this.x = x;
    this.cursor = svg("path", { class: "cursor", d: `M0 ${y(1)}V${y(0)}` });
    this.element = svg("svg", attributes, ...marks, ...grid, ...ticks, this.cursor, ...lines);
  }

  /** @param {number} turn */
  point(turn) {
    this.cursor.setAttribute("transform", `translate(${this.x(turn)})`);
  }
}
