// The standings follow the filters as soon as one is changed, and "today" is this device's.
import { dayName } from "../../shared/scripts/days.js";
import { find } from "./find.js";

/** @param {HTMLFormElement} filters */
function follow(filters) {
  const period = find(filters, "[name=period]", HTMLSelectElement);
  const today = find(filters, "[name=today]", HTMLInputElement);
  const dayShown = today.value;
  const dependsOnTheDay = () => period.selectedOptions[0]?.hasAttribute("data-relative");

  function address() {
    today.value = dayName();
    today.disabled = !dependsOnTheDay();
    const query = new URLSearchParams();
    new FormData(filters).forEach((value, name) => {
      if (value) query.set(name, String(value));
    });
    return `${filters.action}?${query}`;
  }

  filters.addEventListener("change", () => location.assign(address()));
  addEventListener("pageshow", () => {
    // Back brings up the old table under the choice that led away from it.
    filters.reset();
    if (dependsOnTheDay() && dayShown !== dayName()) location.replace(address());
  });
}

const filters = document.getElementById("filters");
if (filters instanceof HTMLFormElement) follow(filters);
