// A move, acted out: the card flips, travels to its tank, and any stack is swept away.

import { el } from "../../shared/scripts/dom.js";
import { face, stack } from "./cards.js";
import { sound } from "./sounds.js";

/** @import { Board } from "./board.js" */
/** @import { PublicMove, Sight } from "api" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Timed by the clock and not by the animation, which never finishes in a hidden tab.
 * @param {Element} element @param {Keyframe[]} frames @param {number} ms @param {FillMode} fill
 */
async function animate(element, frames, ms, fill = "none") {
  if (stillness.matches) return;
  element.animate(frames, { duration: ms, easing: "ease-in-out", fill });
  await pause(ms);
}

/** A copy that floats over `original`. @param {Element} original @param {Node} content */
function lift(original, content) {
  const { left, top, width } = original.getBoundingClientRect();
  const flier = el("div", { class: "flier", "aria-hidden": "true" }, content);
  flier.style.setProperty("--card", `${width}px`);
  Object.assign(flier.style, { left: `${left}px`, top: `${top}px` });
  document.body.append(flier);
  return flier;
}

/** @param {HTMLElement} flier @param {Element} destination @param {number} ms */
async function fly(flier, destination, ms) {
  const [from, to] = [flier.getBoundingClientRect(), destination.getBoundingClientRect()];
  const [x, y, scale] = [to.left - from.left, to.bottom - from.bottom, to.width / from.width];
  const path = [
    { transform: "none" },
    { transform: `translate(${x / 2}px, ${y / 2 - 20}px) scale(${0.7 + scale / 2}) rotate(-7deg)` },
    { transform: `translate(${x}px, ${y}px) scale(${scale})` },
  ];
  await animate(flier, path, ms, "forwards");
  flier.remove();
}

/** @param {Element} element @param {number} ms */
const bounce = (element, ms) =>
  animate(element, [{ transform: "none" }, { transform: "scale(1.3)" }, { transform: "none" }], ms);

/**
 * The two positions say where the cards went, so this needs no rules.
 * @param {Board} board @param {Pick<PublicMove, "seat" | "target" | "face" | "taken">} move
 * @param {Sight} before @param {Sight} after
 * @param {number} slowness 1 is normal
 * @param {() => void} onLanding
 */
export async function actOut(board, move, before, after, slowness, onLanding) {
  const { seat, target, face: colour, taken } = move;
  /** @param {number} at @param {number} count */
  const show = (at, count) => board.drawStacks(at, { ...before.tanks[at], [colour]: count });
  /** With reduced motion, each step is held still instead. @param {number} ms */
  const hold = (ms) => pause(stillness.matches ? ms * slowness : 0);
  const top = board.deck.firstElementChild;
  if (!top) return;
  board.tanks[target].classList.add("aimed");

  sound("flip");
  const card = lift(top, top.cloneNode(true));
  board.drawDeck(after.back, after.draw_pile);
  await animate(
    card.children[0],
    [{ transform: "none" }, { transform: "scale(0, 1.15)" }],
    170 * slowness,
    "forwards",
  );
  card.replaceChildren(face(colour));
  await animate(card.children[0], [{ transform: "scale(0, 1.15)" }, { transform: "none" }], 170 * slowness);
  await pause(380 * slowness);

  show(target, before.tanks[target][colour] ?? 0);
  await fly(card, board.stack(target, colour), 430 * slowness);
  show(target, taken || 1);
  onLanding();
  const scored = after.scores[seat] > before.scores[seat];
  sound(!taken ? "miss" : seat === target ? "score" : "steal");
  await Promise.all([bounce(board.stack(target, colour), 320 * slowness), hold(600)]);

  if (taken) {
    const swept = lift(board.stack(target, colour), stack(colour, taken));
    show(target, 0);
    if (!scored) show(seat, before.tanks[seat][colour] ?? 0);
    await fly(swept, scored ? board.scorePile(seat) : board.stack(seat, colour), 580 * slowness);
    for (const each of [seat, target]) board.drawStacks(each, after.tanks[each]);
    board.drawScore(seat, after.scores[seat]);
    await bounce(scored ? board.scorePile(seat) : board.stack(seat, colour), 220 * slowness);
  }
  board.tanks[target].classList.remove("aimed");
}
