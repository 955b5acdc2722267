// Ticks that the server has not got yet.
import { request } from "../../shared/scripts/api.js";
import { recall, remember } from "../../shared/scripts/memory.js";

/** @returns {string[]} */
export const solvedHere = () => recall("puzzles", []);

/** @param {string} name */
export const rememberSolved = (name) => remember("puzzles", [...new Set([...solvedHere(), name])]);

/** Give them to whoever uses this browser now. If that fails, the next page tries again. */
export async function handOver() {
  const names = solvedHere().slice(0, 1000);
  if (!names.length) return;
  /** @type {Promise<import("api").Kept>} */
  const asked = request("POST", "/api/puzzles/ticks", { body: { names } });
  if (!(await asked.catch(() => null))?.saved) return;
  const rest = solvedHere().filter((name) => !names.includes(name));
  remember("puzzles", rest);
}
