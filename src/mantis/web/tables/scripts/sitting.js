// A form by which somebody gives their name, and gets a seat or a place in the queue for one.

import { attempt } from "../../shared/scripts/api.js";
import { fill, sentence, within } from "../../shared/scripts/dom.js";
import { recall, remember } from "../../shared/scripts/memory.js";
import { noteNames } from "../../shared/scripts/own-names.js";
import { say, sentences } from "../../shared/scripts/words.js";
/** @import { Connection } from "./connection.js" */

/** The seat that was kept for whoever opened the table, until they give their name. @param {Connection} connection */
export function keptSeat({ mine }) {
  return mine.length === 1 && mine[0].unnamed ? mine[0] : undefined;
}

/**
 * @param {HTMLElement} form @param {Connection} connection @param {() => void} onSeated
 * @returns {() => Promise<boolean>} submits the form, and says whether the name was taken
 */
export function listenForName(form, connection, onSeated) {
  const field = within(form, "input", HTMLInputElement);
  const problem = within(form, ".error", HTMLElement);
  field.value = recall("name", "");
  const submit = async () => {
    const name = field.value;
    noteNames([name]);
    const kept = keptSeat(connection);
    const own = kept !== undefined || connection.mine.length === 0;
    /** @returns {Promise<object>} */
    const sit = () =>
      kept
        ? connection.send("PATCH", `/seats/${kept.id}`, { name }, kept)
        : connection.takeSeat("/seats", { name, wait: true, live: true });
    fill(problem);
    const lost =
      own &&
      connection.everyone.some((seat) => !seat.bot && seat.name.toLowerCase() === name.trim().toLowerCase());
    /** @param {string} why */
    const tell = (why) => fill(problem, sentences(sentence(why), lost && say("watch.lost")));
    if (!(await attempt(sit, tell))) return false;
    if (own) remember("name", name);
    field.value = "";
    onSeated();
    return true;
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return submit;
}
