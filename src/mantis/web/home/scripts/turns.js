// Keeps the list of turns and the tab's title up to date. Unlike live.js it asks while hidden, when the title matters most.
import { byId } from "../../shared/scripts/dom.js";

const EVERY_MS = 30000;

async function look() {
  const text = await fetch(location.pathname)
    .then((answer) => (answer.ok ? answer.text() : null))
    .catch(() => null);
  if (!text) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  const turns = page.getElementById("turns") ?? page.createElement("div");
  document.title = page.title;
  // Resume leaves out a table that is listed here.
  document.getElementById("resume")?.toggleAttribute("hidden", !page.getElementById("resume"));
  if (turns.innerHTML !== byId("turns").innerHTML) byId("turns").replaceChildren(...turns.childNodes);
}

setInterval(look, EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || look());
