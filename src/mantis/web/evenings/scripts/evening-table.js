// A table of an evening leads back to it, if this browser came from there.
import { recall } from "../../shared/scripts/memory.js";

for (const link of document.querySelectorAll("a[data-evening-of]")) {
  const address = recall(`evening.${link.getAttribute("data-evening-of")}`, "");
  if (address) link.setAttribute("href", address);
}
