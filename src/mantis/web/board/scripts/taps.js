// Telling a meant tap on a tank from a stray touch, and moving between tanks by keyboard.

const DRIFT_PX = 16;
const RESTING_MS = 1500;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

let keyboard = false;
addEventListener("keydown", () => {
  keyboard = true;
});
addEventListener("pointerdown", () => {
  keyboard = false;
});

/** Whether the last thing that the person used was a key. */
export const byKeyboard = () => keyboard;

/**
 * A tap counts if it is one finger, begun while a move was possible, that neither slid nor rested.
 * @param {HTMLElement} root
 * @param {() => boolean} isReady
 * @param {(seat: number) => void} onTap
 */
export function listenForTaps(root, isReady, onTap) {
  /** @type {{x: number, y: number, at: number, stray: boolean} | null} */
  let press = null;

  addEventListener("pointerdown", (event) => {
    press = {
      x: event.clientX,
      y: event.clientY,
      at: event.timeStamp,
      stray: !event.isPrimary || !isReady(),
    };
  });
  addEventListener("pointerup", (event) => {
    if (!press) return;
    const slid = Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRIFT_PX;
    press.stray ||= slid || event.timeStamp - press.at > RESTING_MS;
  });
  root.addEventListener("click", (event) => {
    const tank = event.target instanceof Element && event.target.closest("button.tank");
    // Keyboards and screen readers click without pressing.
    const stray = event.detail > 0 && press?.stray;
    press = null;
    if (tank && !stray && isReady()) onTap(Number(tank.getAttribute("data-seat")));
  });

  addEventListener("keydown", (event) => {
    const tanks = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("button.tank")]);
    const here = tanks.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const busy = document.querySelector("dialog[open]") || document.activeElement?.matches("input, select");
    if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = here < 0 ? 0 : ARROWS[event.key];
    const next = step ? tanks[(here + step + tanks.length) % tanks.length] : tanks[Number(event.key) - 1];
    // A held Enter key would play turn after turn.
    if (next || (here >= 0 && event.repeat && event.key === "Enter")) event.preventDefault();
    next?.focus();
  });
}
