// Requests to the server.
import { toast } from "./dom.js";

const PATIENCE_MS = 15000;

export class Refusal extends Error {
  /** @param {string} message @param {number} status 0 when the server could not be reached */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} method @param {string} path
 * @param {{body?: object, token?: string}} options
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token } = {}) {
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Refusal("cannot reach the Mantis server: check that it is running, and your Wi-Fi", 0);
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok)
    throw new Refusal(answer?.detail ?? `the server said ${response.status}`, response.status);
  return answer;
}

/**
 * Do something, and tell the person if the server refuses.
 * @template T
 * @param {() => Promise<T>} action @param {(message: string) => void} tell
 */
export async function attempt(action, tell = toast) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.message);
    return undefined;
  }
}
