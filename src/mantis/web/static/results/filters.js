// The standings follow the filters as soon as one is changed.
const filters = document.getElementById("filters");
if (filters instanceof HTMLFormElement) filters.addEventListener("change", () => filters.submit());
