// Nobody can scroll a projector, so a list that does not fit is set smaller, and then shown a page at a time.

const PAGE_MS = 8000;
const SIZES = [100, 92, 84, 77, 70, 64];
let turns = 0;

export function showPages() {
  for (const list of document.querySelectorAll("[data-paged]")) {
    const items = [...list.children].filter((item) => item instanceof HTMLElement);
    for (const item of items) item.hidden = false;
    for (const size of SIZES) {
      /** @type {HTMLElement} */ (list).style.fontSize = `${size}%`;
      if (list.scrollHeight <= list.clientHeight) break;
    }
    /** @type {HTMLElement[][]} */
    const pages = [];
    for (const item of items) {
      const page = pages[pages.length - 1];
      if (page && item.offsetTop + item.offsetHeight - page[0].offsetTop <= list.clientHeight)
        page.push(item);
      else pages.push([item]);
    }
    const number = turns % pages.length;
    for (const item of items) item.hidden = !pages[number].includes(item);
    const label = document.querySelector(`[data-page-of="${list.id}"]`);
    if (label) label.textContent = pages.length > 1 ? `${number + 1} / ${pages.length}` : "";
  }
}

addEventListener("resize", showPages);
setInterval(() => {
  turns += 1;
  showPages();
}, PAGE_MS);
