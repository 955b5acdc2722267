// An evening's pages: playing a table on screen, printing, and the big screen's long lists.
import { attempt, request } from "../../shared/scripts/api.js";
import { within } from "../../shared/scripts/dom.js";
import "../../shared/scripts/live.js";
import { enter, remember } from "../../shared/scripts/memory.js";
import { showPages } from "./paging.js";

/** @import { Opened } from "api" */

const mark = within(document, "meta[name=version]", HTMLMetaElement);

/** @param {string} path */
async function play(path) {
  /** @type {Opened} */
  const opened = await request("POST", path);
  // The table's page leads back here. It isn't told by the server, since onlookers may open it.
  remember(`evening.${opened.code}`, mark.dataset.address);
  enter(opened);
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const path = button?.dataset.play;
  if (path) attempt(() => play(path));
  if (button?.hasAttribute("data-print")) print();
});
document.addEventListener("updated", showPages);
showPages();
