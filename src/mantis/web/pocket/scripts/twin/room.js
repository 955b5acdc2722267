// A room in the page, for a table on one device: the twin of mantis.rooms, and the only door to this folder.
// A saved room is plain JSON and holds the deck. Nothing here changes one: each function gives a new one,
// or throws `Refused`. Python is the authority, and tests/pocket/test_twin.py holds all of this to it.
import { BOTS } from "./bots.js";
import { outlook } from "./expert.js";
import { countedOdds, hitChances, plainOdds } from "./odds.js";
import * as play from "./play.js";
import { Refused } from "./refused.js";
import { CARDS, ending, RULES, replay, stealsEarnATurn } from "./rules.js";
import * as seating from "./seating.js";

/** @import { GameRecord, PublicRoom, Settings, TurnAdvice } from "api" */
/** @import { WeightsFor } from "./network.js" */
/** @import { Place, Seat } from "./seating.js" */

export { Refused };

/**
 * @typedef {object} Saved
 * @property {number} version of this shape
 * @property {string} code
 * @property {number} changes how many it has had, which the public room calls its version
 * @property {number} round how many games have been dealt
 * @property {Settings} settings
 * @property {Seat[]} seats
 * @property {number} seats_made
 * @property {number | null} host a seat's id
 * @property {number | null} starter the id of the seat that was chosen to start
 * @property {GameRecord | null} record of the game on the table
 * @property {number[]} asked_coach the turns of this game at which a hint was given
 * @property {number | null} last_finished the round of the last finished game before this one
 */
/** What the table would send to the server, with a path such as `/moves`. @typedef {{method: string, path: string, body?: any}} Command */

export const VERSION = 1;
/** @type {Settings} */
const USUAL = {
  rules: "standard",
  goal: null,
  first: 0,
  odds: false,
  coach: false,
  timer: null,
  take_your_time: false,
  pace: 0.1,
};
const MOVES_FOR_THE_TIMER = "greedy";

/**
 * Takes the body of `POST /api/tables`. Here a seat also brings its `creature`, and the room its `code`.
 * @param {Partial<Settings> & {seats: Place[], start?: boolean, code?: string}} request
 */
export function openRoom({ seats, start = false, code = "POCKET", ...settings }) {
  /** @type {Saved} */
  const room = {
    version: VERSION,
    code,
    changes: 1,
    round: 0,
    settings: { ...USUAL },
    seats: [],
    seats_made: 0,
    host: null,
    starter: null,
    record: null,
    asked_coach: [],
    last_finished: null,
  };
  const reserved = seats.flatMap(({ name }) => name ?? []);
  for (const place of seats) seating.sit(room, place, true, reserved);
  play.configure(room, settings);
  for (const seat of room.seats) play.giveHeadStart(room, seat, seats[seat.id].head_start ?? 0);
  if (start) play.start(room);
  return room;
}

/** Whether something read from storage is a room that can be played on. @param {any} saved @returns {saved is Saved} */
export function isSound(saved) {
  try {
    const { rules, game, first } = publicRoom(saved);
    /** @type {Saved} */
    const { version, record, seats, asked_coach } = saved;
    if (version !== VERSION || !RULES.includes(rules) || !Array.isArray(asked_coach)) return false;
    if (seats.some(({ bot }) => bot && !(bot in BOTS))) return false;
    if (!record || !game) return true;
    const wholeDeck = `${[...record.deck].sort()}` === `${Object.keys(CARDS).sort()}`;
    return (
      wholeDeck &&
      [game.scores, game.tanks].every((each) => each.length === seats.length) &&
      Boolean(seats[first ?? -1])
    );
  } catch {
    return false;
  }
}

/** @param {Saved} saved @param {(room: Saved) => void} change */
function changed(saved, change) {
  const seats = saved.seats.map((seat) => ({ ...seat }));
  const room = { ...saved, changes: saved.changes + 1, settings: { ...saved.settings }, seats };
  change(room);
  return room;
}

/** The server's routes under a room's address. @type {Record<string, (room: Saved, body: any, id: number) => void>} */
const ROUTES = {
  "POST /moves": (room, move) => play.move(room, "player", move),
  "POST /start": play.start,
  "POST /rematch": play.rematch,
  "POST /lobby": (room) => play.backToLobby(room, false),
  "POST /lobby?call_off=true": (room) => play.backToLobby(room, true),
  "PATCH /settings": play.configure,
  "GET /advice": play.askCoach,
  "POST /seats": (room, place) => seating.sit(room, place, !seating.openerSits(room)),
  "PUT /order": (room, { ids }) => seating.reorder(room, ids),
  "DELETE /seats/ID": (room, _, id) => seating.remove(room, seating.seatOf(room, id)),
  "PATCH /seats/ID": (room, { name, head_start, creature }, id) => {
    const seat = seating.seatOf(room, id);
    if (head_start !== undefined) play.giveHeadStart(room, seat, head_start);
    if (name !== undefined) seating.rename(room, seat, name);
    if (creature !== undefined) seat.creature = creature;
  },
};

/** `GET /advice` only notes that it was asked for: `hint` gives it. @param {Saved} saved @param {Command} command */
export function obey(saved, { method, path, body }) {
  const id = path.match(/\d+/)?.[0];
  const route = ROUTES[`${method} ${path.replace(/\d+/, "ID").replace(/\?$/, "")}`];
  if (!route) throw new Error(`a room in the page has no ${method} ${path}`);
  return changed(saved, (room) => route(room, body, Number(id)));
}

/** How long the table waits before `botsMove`: a bot's pace, a person's timer, or null for ever. @param {Saved} saved */
export function secondsToWait({ record, seats, settings }) {
  const mover = record && replay(record).game.to_move;
  return mover === null ? null : seats[mover].bot ? settings.pace : settings.timer;
}

/** One move: a bot's own, or one for a person whose time is up. @param {Saved} saved @param {WeightsFor} weightsFor */
export async function botsMove(saved, weightsFor) {
  if (secondsToWait(saved) === null) return saved;
  const view = play.playing(saved);
  const { bot } = saved.seats[view.game.to_move ?? 0];
  const target = await BOTS[bot ?? MOVES_FOR_THE_TIMER].choose(view, weightsFor);
  return changed(saved, (room) => play.move(room, bot ? "bot" : "timer", { turn: view.game.turn, target }));
}

/**
 * The server's advice, without its sentence.
 * @param {Saved} saved @param {WeightsFor} weightsFor @returns {Promise<Omit<TurnAdvice, "why">>}
 */
export async function hint(saved, weightsFor) {
  const view = play.playing(saved);
  const { best, wins } = await outlook(view, weightsFor);
  const moves = hitChances(view, countedOdds(view)).map((hit, target) => ({
    target,
    hit,
    win: wins[target],
  }));
  return { turn: view.game.turn, best, moves, counted: true };
}

/** The record of the game on the table, once it is over. @param {Saved} saved */
export function recordOf({ record }) {
  if (!record) throw new Refused("play.none_yet");
  if (!replay(record).game.over) throw new Refused("play.record_hidden");
  return record;
}

/**
 * What the server shows of a table outside any club, at which everybody is present.
 * @param {Saved} saved @param {number | null} secondsLeft of a person's timer @returns {PublicRoom}
 */
export function publicRoom(saved, secondsLeft = null) {
  const { settings, seats } = saved;
  const view = saved.record && replay(saved.record);
  const rules = view?.rules ?? settings.rules;
  const over = view?.game.over;
  return {
    code: saved.code,
    version: saved.changes,
    round: saved.round,
    seats: seats.map((seat) => ({
      id: seat.id,
      name: seat.name,
      unnamed: seat.unnamed,
      guest: false,
      bot: seat.bot,
      creature: seat.creature,
      head_start: play.headStartOf(saved, seat),
      tenure: 0,
      away: false,
      connected: !seat.bot,
      idle: false,
      opener: seat.opener,
      stand_in: false,
      replaceable: false,
      hosts: seat.id === saved.host,
      leads: seat.id === saved.host,
      reaction: null,
    })),
    waiting: [],
    host: saved.host === null ? null : seats.findIndex(({ id }) => id === saved.host),
    missed_host: null,
    key_hosts: !seating.openerSits(saved),
    settings,
    rules,
    goal: view?.goal ?? play.nextGoal(saved),
    extra_turns: stealsEarnATurn(rules, seats.length),
    head_starts: view?.head_starts ?? null,
    game: view?.game ?? null,
    first: view?.first ?? null,
    opening_tanks: view?.opening_tanks ?? null,
    moves: view?.moves ?? [],
    hit_chances: view && settings.odds ? hitChances(view, plainOdds(view)) : null,
    ending: view && ending(view),
    rematch: over ? { starter: seats[play.nextStarter(saved)].id, joining: [], without: [] } : null,
    still_in_time: [],
    last_finished: over ? saved.round : saved.last_finished,
    practice: "no_club",
    origin: null,
    seconds_left: secondsLeft,
    trouble: null,
    closed: false,
    closed_by: null,
  };
}
