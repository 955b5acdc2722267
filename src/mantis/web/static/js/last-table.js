// Offers the way back to the table that this device last joined.
import { byId } from "./dom.js";
import { recall } from "./memory.js";

const EVENING_MS = 12 * 3600 * 1000;
const { code, when } = recall("table", { code: "", when: 0 });
if (Date.now() - when < EVENING_MS) {
  Object.assign(byId("last-table"), {
    href: `/t/${code}`,
    textContent: `Back to table ${code}`,
    hidden: false,
  });
}
