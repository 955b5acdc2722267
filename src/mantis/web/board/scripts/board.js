// Draws a position: the tanks around the draw pile. The game and the review both use it.

import { el, fill, icon, within } from "../../shared/scripts/dom.js";
import { backWords, cards, percent, say, sentences, tankWords } from "../../shared/scripts/words.js";
import { back, COLOURS, creature, stack } from "./cards.js";
import { shortNames } from "./names.js";

/** @import { Choice, Sight } from "api" */
/** @import { Colour } from "../../shared/scripts/words.js" */

/**
 * What a tank says besides its cards. The coach's `choice` takes the place of the `note`.
 * @typedef {{action?: "score" | "steal", note?: string, choice?: Choice, best?: boolean, status?: string, icon?: string}} Label
 */

/** A name is set no smaller than this before it takes a second line. */
const SMALLEST_NAME_PX = 10.5;
const [SLIM_TANK_PX, LOW_TANK_PX] = [170, 96];

// The stylesheet sizes the cards by the room in their tank, which container units are too new to tell it.
const waters = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--width", `${contentRect.width}px`);
    style.setProperty("--height", `${contentRect.height}px`);
  }
});
// A slim tank has the coach's figures on two lines, unless it is low. A tag that is still too wide is scaled down.
const tags = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    const tank = target.closest(".tank");
    if (!tank) continue;
    const tag = part(tank, "tag");
    tank.classList.toggle("slim", tank.clientWidth < SLIM_TANK_PX && tank.clientHeight >= LOW_TANK_PX);
    tag.style.setProperty("--fit", `${Math.min(1, tank.clientWidth / (tag.offsetWidth || 1))}`);
  }
});
// The first tank stands for them all. The words in the middle can squeeze it though the felt keeps its size.
const plates = new ResizeObserver((changes) => {
  for (const { target } of changes) if (target.parentElement) fitNames(target.parentElement);
});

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
    for (const water of root.querySelectorAll(".water")) waters.unobserve(water);
    for (const old of root.querySelectorAll(".tank, .tag")) tags.unobserve(old);
    for (const old of root.querySelectorAll(".tank")) {
      plates.unobserve(old);
      old.remove();
    }
    root.dataset.seats = `${names.length}`;
    this.tanks = shortNames(names).map((name, seat) =>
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
          el("bdi", { class: "name", "data-whole": names[seat], "data-short": name }),
          el("span", { class: "who" }),
          el("span", { class: "progress" }, ...Array.from({ length: goal }, () => el("i"))),
          el("span", { class: "score" }, el("span", { class: "score-pile" }), el("small", {}, `/${goal}`)),
        ),
        el("span", { class: "tag" }),
        el("span", { class: "water" }, el("span", { class: "stacks" })),
      ),
    );
    root.append(...this.tanks);
    for (const tank of this.tanks) waters.observe(part(tank, "water"));
    for (const sized of root.querySelectorAll(".tank, .tag")) tags.observe(sized);
    plates.observe(this.tanks[0]);
    fitNames(root);
  }

  /** @param {Sight} position @param {(seat: number) => Label} labelOf @param {boolean} showMatches */
  draw(position, labelOf, showMatches = false) {
    this.drawDeck(position.back, position.draw_pile);
    this.tanks.forEach((tank, seat) => {
      const label = labelOf(seat);
      const won = position.winners.includes(seat);
      this.drawStacks(seat, position.tanks[seat], showMatches ? position.back : null);
      this.drawScore(seat, position.scores[seat]);
      tank.classList.toggle("to-move", position.to_move === seat || won);
      tank.classList.toggle("best", Boolean(label.best));
      tank.dataset.action = label.action ?? "";
      const badge = won ? "crown" : label.icon;
      fill(part(tank, "who"), badge && icon(badge));
      const figures = label.choice && figuresOf(label.choice);
      const note = label.note ?? label.status;
      tank.classList.toggle("advised", Boolean(figures));
      fill(
        part(tank, "tag"),
        label.action && el("b", {}, icon(label.action), say(`felt.${label.action}`)),
        figures
          ? el("span", { class: "figures" }, ...figures.map((each) => el("span", {}, each)))
          : note && el("span", {}, note),
      );
      const facts = {
        name: this.names[seat],
        score: position.scores[seat],
        goal: this.goal,
        cards: tankWords(position.tanks[seat]),
      };
      const about = say(label.action ? `felt.tank_to_${label.action}` : "felt.tank", facts);
      tank.setAttribute(
        "aria-label",
        sentences(about, figures?.join(", ") ?? label.note, label.status, label.best && say("felt.best")),
      );
    });
  }

  /** @param {Colour[] | null} colours @param {number} left */
  drawDeck(colours, left) {
    fill(this.deck, colours ? back(colours) : left > 0 && el("span", { class: "card back" }));
    this.deck.dataset.depth = `${Math.min(3, Math.max(0, left - 1))}`;
    const top = colours && say("felt.top_card", { colours: backWords(colours) });
    this.deck.setAttribute("aria-label", sentences(say("felt.pile", { cards: cards(left) }), top));
    fill(part(this.root, "deck-count"), say("felt.left", { count: left }));
  }

  /** @param {number} seat @param {Sight["tanks"][number]} tank @param {Colour[] | null} matches */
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
    return within(this.tanks[seat], `[data-colour="${colour}"]`, HTMLElement);
  }

  /** @param {number} seat */
  scorePile(seat) {
    return part(this.tanks[seat], "score-pile");
  }
}

/** @param {Choice} choice */
function figuresOf({ hit, win }) {
  return [say("felt.hit", { hit: percent(hit) }), say("felt.win", { win: percent(win) })];
}

/** Put each seat's creature on its tank. @param {HTMLElement} felt @param {import("./cards.js").Look[]} creatures */
export function markTanks(felt, creatures) {
  felt.querySelectorAll(".tank").forEach((tank, seat) => {
    const look = Object.values(creatures[seat]).filter(Boolean).join(" ");
    if (tank.getAttribute("data-creature") === look) return;
    tank.setAttribute("data-creature", look);
    tank.querySelector(".creature")?.remove();
    part(tank, "plate").prepend(creature(creatures[seat]));
    fitNames(felt);
  });
}

/**
 * No name is clipped. It takes its plate's whole width, then smaller letters, then its short form, then a
 * second line. A low tank has a plate of one line, so that its cards get the room.
 * @param {Element} felt
 */
function fitNames(felt) {
  const tanks = [...felt.querySelectorAll(".tank")];
  const names = tanks.map((tank) => part(tank, "name"));
  /** @param {HTMLElement} name */
  const spills = (name) => name.scrollWidth > name.clientWidth;
  /** @param {HTMLElement} name @param {string} [text] */
  const set = (name, text) => {
    fill(name, text);
    Object.assign(name.style, { fontSize: "", whiteSpace: "nowrap" });
  };
  /** @param {HTMLElement} name */
  const shrink = (name) => {
    let size = Number.parseFloat(getComputedStyle(name).fontSize);
    const smallest = Math.max(SMALLEST_NAME_PX, size / 2);
    while (spills(name) && size > smallest) {
      size = Math.max(smallest, 0.95 * size);
      name.style.fontSize = `${size}px`;
    }
  };
  for (const name of names) set(name, name.dataset.whole);
  const low = tanks.some((tank) => tank.clientHeight < LOW_TANK_PX);
  felt.classList.toggle("low", low);
  felt.classList.remove("long-names");
  felt.classList.toggle("long-names", !low && names.some(spills));
  for (const name of names) {
    shrink(name);
    if (!spills(name)) continue;
    set(name, name.dataset.short);
    shrink(name);
    if (spills(name)) name.style.whiteSpace = "";
  }
}

/** @param {Element} parent @param {string} className */
function part(parent, className) {
  return within(parent, `.${className}`, HTMLElement);
}
