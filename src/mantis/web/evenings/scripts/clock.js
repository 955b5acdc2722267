// The round clock. The server says how long is left, so this device's own time may be wrong.

/** @type {WeakMap<HTMLElement, number>} */
const ends = new WeakMap();

function tick() {
  const clock = document.querySelector(".round-clock");
  if (!(clock instanceof HTMLElement)) return;
  const end = ends.get(clock) ?? Date.now() + 1000 * Number(clock.dataset.left);
  ends.set(clock, end);
  const left = Math.ceil((end - Date.now()) / 1000);
  const time = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  clock.textContent = left > 0 ? time : (clock.dataset.over ?? "");
  clock.classList.toggle("over", left <= 0);
}

document.addEventListener("updated", tick);
setInterval(tick, 500);
tick();
