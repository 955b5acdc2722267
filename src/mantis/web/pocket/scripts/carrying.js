// Finished games wait on this device, until their people have them on the server that the app came from.
// Each is stored apart, and the server takes each once, so two tabs need not take turns.
import { dayName } from "../../shared/scripts/days.js";
import { recall, remember } from "../../shared/scripts/memory.js";

/** @import { GameRecord, Known } from "api" */

/**
 * `record` has its `bots`, `asked_coach` the turns that had a hint, and `creature` is the first person's.
 * `people` is by seat: the id of whoever has yet to get the game. It is null while no seat is anybody's.
 * @typedef {{version: number, id: string, record: GameRecord, played_on: string, finished: number,
 *   asked_coach: number[], creature: Known["creature"], people: (string | null)[] | null}} Finished
 */

const VERSION = 1;
const STORED = "mantis.finished.";
const MADE_UP = /^(You|(Player|Guest)( \d+)?)$/;

let answered = false;
/** Whether the server answered when it was last asked. */
export const isInReach = () => answered;

/** As the server last said, with the present person first. @returns {Known[]} */
export const peopleHere = () => recall("known", []);

/** Whoever has that creature, or else the present person, unless theirs is another. @param {Known["creature"]} creature */
export function personWith(creature) {
  const people = peopleHere();
  const owner = creature && people.find((each) => each.creature === creature);
  return owner || (creature && people[0]?.creature ? undefined : people[0]);
}

/**
 * Call it as a game ends. False if the device would not store it.
 * @param {Pick<Finished, "id" | "record" | "asked_coach" | "creature">} game
 */
export function keepFinished(game) {
  if (read(game.id)) return true;
  return write({
    ...game,
    version: VERSION,
    played_on: dayName(),
    finished: Date.now(),
    people: whose(game),
  });
}

/** The oldest first. @returns {Finished[]} */
export function waitingGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORED));
    return keys
      .flatMap((key) => read(key.slice(STORED.length)) ?? [])
      .sort((a, b) => a.finished - b.finished);
  } catch {
    return [];
  }
}

/** @param {Finished} game */
export const dropGame = (game) => localStorage.removeItem(STORED + game.id);

/** A file that `mantis review` reads. */
export function recordsFile() {
  return new Blob(
    waitingGames().map((game) => `${JSON.stringify(game.record)}\n`),
    { type: "application/json" },
  );
}

/**
 * Only for an app that came from a Mantis server. Gives the number of games that were new there.
 * Whatever stops it, the rest wait for the next time.
 */
export async function carryHome() {
  let carried = 0;
  try {
    await learnPeople();
    if (!peopleHere().length && waitingGames().some((game) => !game.people)) await learnPeople({});
    for (const { id } of waitingGames()) if (await carry(id)) carried += 1;
  } catch (error) {
    if (!(error instanceof NotNow)) throw error;
  }
  return carried;
}

/**
 * Be the person of a personal link. Gives the server's refusal, "" if it is out of reach, or null.
 * @param {string} link
 */
export async function openPersonalLink(link) {
  try {
    // Whom this device had made up may become that person, and lose the id that games are waiting for.
    if (peopleHere().length) await carryHome();
    await learnPeople({ link });
    await carryHome();
    return null;
  } catch (error) {
    if (error instanceof NotNow) return error.message;
    throw error;
  }
}

class NotNow extends Error {
  /** @param {string} message @param {number} status */
  constructor(message = "", status = 0) {
    super(message);
    this.status = status;
  }
}

/** @param {string} path @param {object} [body] */
async function ask(path, body) {
  const headers = { "Content-Type": "application/json", "Accept-Language": document.documentElement.lang };
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, { headers, ...sending }).catch(() => null);
  // A hotel's Wi-Fi answers with a page of its own.
  const answer = await response?.json().catch(() => null);
  answered = Boolean(answer);
  if (!response || !answer) throw new NotNow();
  if (!response.ok) throw new NotNow(answer.detail, response.status);
  return answer;
}

/** @param {import("api").Arriving} [arriving] */
async function learnPeople(arriving) {
  remember("known", (await ask("/api/me", arriving)).people);
}

/** @param {string} id */
async function carry(id) {
  // Another tab may have been quicker.
  const game = read(id);
  const due = game && (game.people ?? whose(game));
  if (!game || !due) return false;
  const { record, played_on, asked_coach } = game;
  let isNew = false;
  for (const [seat, person] of due.entries()) {
    if (!person) continue;
    // Somebody who has gone may come back, so it waits. They may have been forgotten, so their name does not.
    unname(record, seat);
    if (!peopleHere().some((each) => each.id === person)) continue;
    try {
      isNew = (await ask("/api/me/games", { person, seat, record, played_on, asked_coach })).new || isNew;
      due[seat] = null;
    } catch (error) {
      // A game that the rules refuse stays to be downloaded, and holds up no other.
      if (!(error instanceof NotNow && [413, 422].includes(error.status))) throw error;
    }
  }
  if (!due.some(Boolean)) dropGame(game);
  else if (read(id)) write({ ...game, people: due });
  return isNew;
}

/**
 * A seat is theirs whose name it has. The first person's otherwise goes by its creature, unless it and
 * that person both have names.
 * @param {Pick<Finished, "record" | "creature">} game
 */
function whose({ record: { players, bots = [] }, creature }) {
  const same = new Intl.Collator("en", { sensitivity: "accent" }).compare;
  const ids = players.map((name, seat) => {
    const called = peopleHere().find((each) => each.names.some((own) => same(own, name) === 0));
    return (!bots[seat] && called?.id) || null;
  });
  const first = players.findIndex((_, seat) => !bots[seat]);
  const person = personWith(creature);
  if (person && !ids.includes(person.id) && (MADE_UP.test(players[first]) || !person.names.length))
    ids[first] ??= person.id;
  return ids.some(Boolean) ? ids : null;
}

/** @param {GameRecord} record @param {number} seat */
function unname({ players }, seat) {
  if (MADE_UP.test(players[seat])) return;
  let number = seat + 1;
  while (players.some((name) => name.toLowerCase() === `player ${number}`)) number += 1;
  players[seat] = `Player ${number}`;
}

/** What is damaged, or a newer release's, is left as it is. @param {string} id @returns {Finished | null} */
function read(id) {
  try {
    const game = JSON.parse(localStorage.getItem(STORED + id) ?? "");
    const isWhole = Array.isArray(game.record.players) && Array.isArray(game.people ?? []);
    return game.version === VERSION && game.id === id && isWhole ? game : null;
  } catch {
    return null;
  }
}

/** @param {Finished} game */
function write(game) {
  try {
    localStorage.setItem(STORED + game.id, JSON.stringify(game));
    return true;
  } catch {
    return false;
  }
}
