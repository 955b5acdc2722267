// The switch between languages, each of which has its own copy of every page.
import { within } from "../../shared/scripts/dom.js";
import { remember } from "../../shared/scripts/memory.js";

const choice = within(document, ".language select", HTMLSelectElement);
choice.addEventListener("change", () => {
  remember("language", choice.value);
  const ending = new RegExp(`${document.documentElement.lang}(\\.html)?$`);
  const address = location.pathname.replace(ending, `${choice.value}.html`);
  // A reload keeps what this entry in the history holds, such as a half-filled form.
  history.replaceState(history.state, "", address);
  location.reload();
});
