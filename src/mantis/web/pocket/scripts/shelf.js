// What the pocket keeps: the game on the table, and each creature's stickers. Every change is one
// transaction, so neither a second tab nor a flat battery can leave half of one.
import { keep } from "../../shared/scripts/forms.js";
import { remember } from "../../shared/scripts/memory.js";
import { isSound } from "./twin/room.js";

/** @typedef {import("api").PublicSeat["creature"]} Creature */
/** `won` is what its last game won. @typedef {{id: string, room: import("./twin/room.js").Saved, won: string[]}} Table */
/** @typedef {{version: number, table: Table | null, creature: Creature, albums: Record<string, string[]>}} Shelf */
/** @typedef {"full" | "refused" | "newer" | "damaged"} Trouble */

const VERSION = 1;
const NEWS = "pocket-changed";
const HANDED = "#unsaved=";
/** @type {Shelf} */
const EMPTY = { version: VERSION, table: null, creature: null, albums: {} };

/** Once storage has failed, the shelf stays with this entry in the history. @type {{shelf: Shelf, why: Trouble} | null} */
let unsaved = handedOver() ?? history.state?.unsaved ?? null;
let latest = EMPTY;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {(trouble: Trouble) => void} */
let tell = () => {};

/** @param {typeof tell} listener */
export function onTrouble(listener) {
  tell = listener;
  if (unsaved) tell(unsaved.why);
}

/** For when another tab may have changed it. @param {() => unknown} listener */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => key?.endsWith(NEWS) && listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  addEventListener("visibilitychange", () => document.hidden || listener());
}

export const look = () => change((shelf) => shelf);

/** If `edit` throws, nothing changes. @param {(shelf: Shelf) => Shelf} edit @returns {Promise<Shelf>} */
export function change(edit) {
  const done = queue.then(async () => {
    /** @type {Shelf | undefined} */
    let edited;
    try {
      if (!unsaved) latest = await transact((shelf) => (edited = edit(shelf)));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      const why =
        error.name === "QuotaExceededError" ? "full" : error.name === "VersionError" ? "newer" : "refused";
      unsaved = { shelf: latest, why };
      tell(why);
    }
    if (!unsaved) return latest;
    unsaved = { ...unsaved, shelf: edited ?? edit(unsaved.shelf) };
    keep({ unsaved });
    return unsaved.shelf;
  });
  queue = done.catch(() => null);
  return done;
}

/** The end of an address, by which the next page gets a shelf that could not be saved. */
export const handOver = () => (unsaved ? HANDED + encodeURIComponent(JSON.stringify(unsaved)) : "");

function handedOver() {
  if (!location.hash.startsWith(HANDED)) return null;
  const text = location.hash.slice(HANDED.length);
  history.replaceState(null, "", location.pathname);
  try {
    const { shelf, why } = JSON.parse(decodeURIComponent(text));
    return { shelf: soundPart(shelf), why: why === "full" || why === "newer" ? why : "refused" };
  } catch {
    return null;
  }
}

/** It is opened each time, as Safari drops a connection while the app sleeps. @param {(shelf: Shelf) => Shelf} edit */
async function transact(edit) {
  if (!window.indexedDB) throw new DOMException("no storage");
  // The browser itself refuses a database of a later version.
  const opening = indexedDB.open("mantis-pocket", VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
  const database = await answerTo(opening);
  try {
    const transaction = database.transaction("shelf", "readwrite", { durability: "strict" });
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("aborted"));
    });
    const store = transaction.objectStore("shelf");
    const stored = (await answerTo(store.get("shelf"))) ?? EMPTY;
    const before = soundPart(stored);
    if (before !== stored) tell("damaged");
    const after = edit(before);
    if (after !== before) store.put(after, "shelf");
    const failure = await ended;
    if (failure) throw failure;
    if (after !== before) remember(NEWS, Math.random());
    return after;
  } finally {
    database.close();
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A damaged game costs no stickers. @param {Shelf} stored @returns {Shelf} */
function soundPart(stored) {
  const { version, table, creature, albums } = stored;
  const hasAlbums = albums instanceof Object && Object.values(albums).every(Array.isArray);
  if (version !== VERSION || !hasAlbums || !(creature === null || /^[a-z]+$/.test(creature))) return EMPTY;
  return table === null || (isSound(table?.room) && table.room.record && Array.isArray(table.won))
    ? stored
    : { ...stored, table: null };
}
