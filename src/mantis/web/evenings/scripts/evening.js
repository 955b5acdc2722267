// An evening's pages: playing a table on screen, printing, and the big screen's long lists.
import { attempt, request } from "../../shared/scripts/api.js";
import { within } from "../../shared/scripts/dom.js";
import "../../shared/scripts/live.js";
import { enter, remember } from "../../shared/scripts/memory.js";
import "./clock.js";
import { showPages } from "./paging.js";

/** @import { Opened } from "api" */

const mark = within(document, "meta[name=version]", HTMLMetaElement);

/** The table's page leads back here. It isn't told by the server, since onlookers may open it. @param {string} code */
const leaveFor = (code) => remember(`evening.${code}`, mark.dataset.address);

/** @param {string} path */
async function play(path) {
  /** @type {Opened} */
  const opened = await request("POST", path);
  leaveFor(opened.code);
  enter(opened);
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const path = button?.dataset.play;
  if (path) attempt(() => play(path));
  if (target instanceof HTMLElement && target.dataset.watch) leaveFor(target.dataset.watch);
  if (button?.hasAttribute("data-print")) print();
});
document.addEventListener("updated", showPages);
showPages();
