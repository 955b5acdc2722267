// Draws a position: the tanks around the draw pile. The game and the review both use it.
import { back, COLOURS, stack } from "./cards.js";
import { el, fill, icon } from "./dom.js";
import { backWords, cards, tankWords } from "./words.js";
/** @import { Colour, Position, Tank } from "./types.js" */

/**
 * What a tank says besides its cards.
 * @typedef {{action?: string, note?: string, best?: boolean, status?: string, icon?: string}} Label
 */

export class Board {
  /**
   * @param {HTMLElement} root holds `.centre`, with `.deck` and `.deck-count` inside
   * @param {string[]} names @param {number} goal
   * @param {number} nearest the seat drawn closest to the viewer
   * @param {"button" | "div"} tag
   */
  constructor(root, names, goal, nearest, tag) {
    this.root = root;
    this.names = names;
    this.goal = goal;
    this.deck = part(root, "deck");
    for (const old of root.querySelectorAll(".tank")) old.remove();
    root.dataset.seats = `${names.length}`;
    this.tanks = names.map((name, seat) =>
      el(
        tag,
        {
          class: "tank",
          role: tag === "div" && "img",
          "data-seat": seat,
          "data-place": (seat - nearest + names.length) % names.length,
        },
        el(
          "span",
          { class: "plate" },
          el("span", { class: "who" }),
          el("bdi", { class: "name" }, name),
          el("span", { class: "score" }, el("span", { class: "score-pile" }), el("small", {}, `/${goal}`)),
        ),
        el("span", { class: "progress" }, ...Array.from({ length: goal }, () => el("i"))),
        el("span", { class: "water" }, el("span", { class: "stacks" })),
        el("span", { class: "tag" }),
      ),
    );
    root.append(...this.tanks);
  }

  /** @param {Position} position @param {(seat: number) => Label} labelOf @param {boolean} showMatches */
  draw(position, labelOf, showMatches = false) {
    this.drawDeck(position.back, position.draw_pile);
    this.tanks.forEach((tank, seat) => {
      const label = labelOf(seat);
      const won = position.winners.includes(seat);
      this.drawStacks(seat, position.tanks[seat], showMatches ? position.back : null);
      this.drawScore(seat, position.scores[seat]);
      tank.classList.toggle("to-move", position.to_move === seat || won);
      tank.classList.toggle("best", Boolean(label.best));
      tank.dataset.action = label.action?.toLowerCase() ?? "";
      const badge = won ? "crown" : label.icon;
      fill(part(tank, "who"), badge && icon(badge));
      const note = label.note ?? label.status;
      fill(part(tank, "tag"), label.action && el("b", {}, label.action), note && el("span", {}, note));
      const said = [
        label.action === "Steal" ? "Steal from" : label.action && `${label.action}:`,
        `${this.names[seat]}, ${position.scores[seat]} of ${this.goal} scored.`,
        `Tank: ${tankWords(position.tanks[seat])}.`,
        label.note,
        label.status,
        label.best && "The coach's choice.",
      ];
      tank.setAttribute("aria-label", said.filter(Boolean).join(" "));
    });
  }

  /** @param {Colour[] | null} colours @param {number} left */
  drawDeck(colours, left) {
    fill(this.deck, colours ? back(colours) : left > 0 && el("span", { class: "card back" }));
    this.deck.dataset.depth = `${Math.min(3, Math.max(0, left - 1))}`;
    const top = colours ? ` The top card is ${backWords(colours)}.` : "";
    this.deck.setAttribute("aria-label", `Draw pile: ${cards(left)}.${top}`);
    fill(part(this.root, "deck-count"), `${left} left`);
  }

  /** @param {number} seat @param {Tank} tank @param {Colour[] | null} matches */
  drawStacks(seat, tank, matches = null) {
    const holder = part(this.tanks[seat], "stacks");
    const held = COLOURS.filter((colour) => tank[colour] !== undefined);
    if (holder.dataset.tank !== JSON.stringify(tank)) {
      holder.dataset.tank = JSON.stringify(tank);
      holder.dataset.stacks = `${held.length}`;
      fill(holder, ...held.map((colour) => stack(colour, tank[colour] ?? 0)));
    }
    for (const colour of held)
      this.stack(seat, colour).classList.toggle("match", !!matches?.includes(colour));
  }

  /** @param {number} seat @param {number} score */
  drawScore(seat, score) {
    fill(this.scorePile(seat), `${score}`);
    this.scorePile(seat).classList.toggle("empty", score === 0);
    this.tanks[seat].querySelectorAll(".progress i").forEach((pip, number) => {
      pip.classList.toggle("won", number < score);
    });
  }

  /** @param {number} seat @param {Colour} colour */
  stack(seat, colour) {
    return /** @type {HTMLElement} */ (this.tanks[seat].querySelector(`[data-colour="${colour}"]`));
  }

  /** @param {number} seat */
  scorePile(seat) {
    return part(this.tanks[seat], "score-pile");
  }
}

/** @param {Element} parent @param {string} className */
function part(parent, className) {
  return /** @type {HTMLElement} */ (parent.querySelector(`.${className}`));
}
