// A new club is most likely where its founder is.
import { draftOf } from "../../shared/scripts/forms.js";

const zones = document.querySelector("select[data-guess]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones instanceof HTMLSelectElement && [...zones.options].some((option) => option.value === here)) {
  if (!(zones.form && draftOf(zones.form))) zones.value = here;
}
