// The twin of mantis.rooms.seating: who sits where. Each function changes the room that it is given, or refuses.
import { BOTS } from "./bots.js";
import { cleanName, freeName, isTaken } from "./names.js";
import { Refused } from "./refused.js";
import { MAX_SEATS } from "./rules.js";

/** @import { PublicSeat } from "api" */
/** @import { Saved } from "./room.js" */

/** @typedef {Pick<PublicSeat, "id" | "name" | "unnamed" | "bot" | "creature" | "head_start" | "opener">} Seat */
/** A bot, or else a person, who need not give a name. @typedef {{name?: string | null, bot?: string | null, creature?: Seat["creature"], head_start?: number}} Place */

const LONE_PLAYER = "You";

/** @param {Seat[]} seats */
const names = (seats) => seats.map(({ name }) => name);
/** @param {Saved} room */
export const people = (room) => room.seats.filter(({ bot }) => !bot);
/** @param {Saved} room */
export const openerSits = (room) => room.seats.some(({ opener }) => opener);

/** @param {Saved} room @param {number} id */
export function seatOf(room, id) {
  const seat = room.seats.find((each) => each.id === id);
  if (!seat) throw new Refused("seats.gone");
  return seat;
}

/** @param {Saved} room @param {Place} place @param {boolean} opener @param {string[]} reserved names that no bot takes */
export function sit(room, { name, bot = null, creature = null }, opener, reserved = []) {
  if (room.seats.length === MAX_SEATS) throw new Refused("seats.full", { most: MAX_SEATS });
  checkUndealt(room);
  const seat = {
    id: room.seats_made++,
    name: "",
    unnamed: !bot,
    bot,
    creature,
    head_start: 0,
    opener: opener && !bot,
  };
  if (bot) {
    const choices = Object.keys(BOTS);
    if (!choices.includes(bot)) throw new Refused("illegal.bot", { given: bot, choices: choices.join(", ") });
    seat.name = freeName(BOTS[bot].name, [...reserved, ...names(room.seats)]);
  } else {
    if (typeof name === "string") rename(room, seat, name);
    else seat.name = numbered(room, room.seats.length);
    if (opener && !openerSits(room)) room.host = seat.id;
  }
  arrange(room, [...room.seats, seat]);
}

/** @param {Saved} room @param {Seat} seat @param {string} typed */
export function rename(room, seat, typed) {
  checkUndealt(room);
  const name = cleanName(typed);
  if (isTaken(name, names(room.seats.filter((other) => other !== seat))))
    throw new Refused("seats.name_taken", { name });
  seat.name = name;
  seat.unnamed = name === LONE_PLAYER && !seat.bot;
}

/** @param {Saved} room @param {Seat} seat */
export function remove(room, seat) {
  checkUndealt(room);
  arrange(
    room,
    room.seats.filter((other) => other !== seat),
  );
  if (room.host === seat.id) room.host = people(room)[0]?.id ?? null;
}

/** @param {Saved} room @param {number[]} ids */
export function reorder(room, ids) {
  if (`${[...ids].sort()}` !== `${room.seats.map(({ id }) => id).sort()}`) throw new Refused("seats.order");
  checkUndealt(room);
  arrange(
    room,
    ids.map((id) => seatOf(room, id)),
  );
}

/** Whoever now sits in the seat that the settings name. @param {Saved} room */
export function chooseStarter(room) {
  room.starter = room.seats[room.settings.first ?? -1]?.id ?? null;
}

/** A chosen starter stays the starter. Without them, the first seat starts. @param {Saved} room @param {Seat[]} seats */
export function arrange(room, seats) {
  if (room.starter === null && room.settings.first) chooseStarter(room);
  if (room.starter !== null)
    room.settings.first = Math.max(
      0,
      seats.findIndex(({ id }) => id === room.starter),
    );
  room.seats = seats;
}

/** A record needs names: by their seats' numbers, unless there is only one person. @param {Saved} room */
export function nameTheUnnamed(room) {
  const unnamed = room.seats.filter((seat) => seat.unnamed);
  for (const seat of unnamed) seat.name = "";
  for (const seat of unnamed)
    seat.name =
      people(room).length === 1
        ? freeName(LONE_PLAYER, names(room.seats))
        : numbered(room, room.seats.indexOf(seat));
}

/** By a seat's number, or the next that nobody has. @param {Saved} room @param {number} seat @returns {string} */
function numbered(room, seat) {
  const name = `Player ${seat + 1}`;
  return isTaken(name, names(room.seats)) ? numbered(room, seat + 1) : name;
}

/** @param {Saved} room */
function checkUndealt(room) {
  if (room.record) throw new Refused("seats.fixed");
}
