// A double tap is one tap. By the second, another button may have slid under the finger.

const WITHIN_MS = 500;
const WITHIN_PX = 32;
let last = { at: -WITHIN_MS, x: 0, y: 0 };

addEventListener(
  "click",
  (event) => {
    // Keyboards and screen readers click without pressing.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const { timeStamp: at, clientX: x, clientY: y } = event;
    if (at - last.at < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PX) {
      event.preventDefault();
      event.stopPropagation();
      last.at = at;
    } else if (event.target.closest("button:not(.tank, .repeats)")) last = { at, x, y };
  },
  { capture: true },
);
