// Requests to the server. Each is safe to send twice, so one whose answer is lost is simply sent again.
import { toast } from "./dom.js";
import { recall, remember } from "./memory.js";
import { say } from "./words.js";

const PATIENCE_MS = 15000;
const RETRY_AFTER_MS = [300, 1200];
// A club's page asks the API in that club's name. Any other address is whole as it is given.
const CLUB = location.pathname.match(/^\/clubs\/\d+/)?.[0] ?? "";

export class Refusal extends Error {
  /**
   * @param {string} message @param {number} status 0 when the server could not be reached
   * @param {string | null} kind such as `seats.full`
   */
  constructor(message, status, kind = null) {
    super(message);
    this.status = status;
    this.kind = kind;
  }
}

/** @typedef {{body?: object, token?: string, givesASeat?: boolean}} Options */

/** A second tap joins the request that the first one sent. @type {Map<string, Promise<unknown>>} */
const underWay = new Map();

/**
 * @template T the answer, as the server's description names it
 * @param {string} method @param {string} path @param {Options} options
 * @returns {Promise<T>}
 */
export function request(method, path, options = {}) {
  const asked = JSON.stringify([method, path, options.body, options.token]);
  const answer =
    underWay.get(asked) ?? insist(method, path, options, asked).finally(() => underWay.delete(asked));
  if (method !== "GET" && !(options.body instanceof Blob)) underWay.set(asked, answer);
  return /** @type {Promise<T>} */ (answer);
}

/** @param {string} method @param {string} path @param {Options} options @param {string} asked */
async function insist(method, path, options, asked) {
  // A seat whose token never arrived must be had by asking again, even after a reload.
  const unanswered = recall("unanswered", { asked: "", key: "" });
  const key =
    unanswered.asked === asked ? unanswered.key : crypto.getRandomValues(new Uint32Array(6)).join("-");
  if (options.givesASeat) remember("unanswered", { asked, key });
  const started = performance.now();
  for (const wait of method === "GET" ? [0] : [0, ...RETRY_AFTER_MS]) {
    if (performance.now() - started > PATIENCE_MS + 1000) break;
    if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
    const reply = await send(method, path, options, key).catch(() => null);
    if (!reply) continue;
    if (options.givesASeat) remember("unanswered", null);
    const { response, answer } = reply;
    if (response.ok) return answer;
    const why = answer?.detail ?? say("server.said", { status: response.status });
    throw new Refusal(why, response.status, response.headers.get("Mantis-Refusal"));
  }
  throw new Refusal(say("server.unreachable"), 0);
}

/** @param {string} method @param {string} path @param {Options} options @param {string} key */
async function send(method, path, { body, token }, key) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path.startsWith("/api/") ? CLUB + path : path, {
      method,
      headers: {
        "Content-Type": "application/json",
        "Idempotency-Key": key,
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: patience.signal,
    });
    // A proxy says these when it is the one that lost the answer.
    if ([502, 504].includes(response.status)) return null;
    const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    return { response, answer: isJson ? await response.json() : null };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Do something, and tell the person if the server refuses.
 * @template T
 * @param {() => Promise<T>} action @param {(message: string) => void} tell
 * @param {string[]} doneAlready kinds of refusal which only mean that somebody else was quicker
 */
export async function attempt(action, tell = toast, doneAlready = []) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!doneAlready.includes(error.kind ?? "")) tell(error.message);
    return undefined;
  }
}
