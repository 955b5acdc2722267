// The expert's weight files, fetched when a table first needs one.
import { Refusal } from "../../shared/scripts/api.js";
import { say } from "../../shared/scripts/words.js";

/** @type {Map<string, ArrayBuffer>} */
const fetched = new Map();

/** @param {string} file */
export async function weightsFor(file) {
  const weights =
    fetched.get(file) ??
    (await fetch(new URL(`../../weights/${file}`, import.meta.url))
      .then((response) => (response.ok ? response.arrayBuffer() : null))
      .catch(() => null));
  if (!weights) throw new Refusal(say("pocket.no_expert"), 0);
  fetched.set(file, weights);
  return weights;
}
