// A personal link's secret goes from the address into the form, and stays out of the browser's history.
import { carryHome, peopleHere } from "../../pocket/scripts/carrying.js";
import { byId } from "../../shared/scripts/dom.js";

function takeSecret() {
  if (location.hash) byId("secret", HTMLInputElement).value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}

takeSecret();
addEventListener("hashchange", takeSecret);
// The link may take the place of somebody for whom games are waiting.
Promise.resolve(peopleHere().length && carryHome()).finally(() => {
  byId("accept", HTMLButtonElement).disabled = false;
});
