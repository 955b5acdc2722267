// The twin of mantis.rooms.play: settings, dealing and moving. Each function changes the room that it is given, or refuses.
import { Refused } from "./refused.js";
import { MAX_GOAL, MIN_GOAL, MIN_SEATS, mostHeadStart, replay, shuffled, usualGoal } from "./rules.js";
import { arrange, chooseStarter, nameTheUnnamed } from "./seating.js";

/** @import { MoveBody, PublicMove, Settings } from "api" */
/** @import { Saved } from "./room.js" */
/** @import { Seat } from "./seating.js" */

const FIXED_BY_THE_DEAL = /** @type {const} */ (["rules", "goal", "first", "coach"]);

/** @param {number} number @param {number} least @param {number} most */
const within = (number, least, most) => Number.isInteger(number) && least <= number && number <= most;
/** @param {Saved} room */
const underWay = ({ record }) => record !== null && !replay(record).game.over;
/** @param {Saved} room */
export const nextGoal = ({ settings, seats }) => settings.goal ?? usualGoal(settings.rules, seats.length);
/** No more than the goal allows, which may have fallen since. @param {Saved} room @param {Seat} seat */
export const headStartOf = (room, seat) => Math.min(seat.head_start, mostHeadStart(nextGoal(room)));
/** Starting is an advantage, so it passes on. @param {Saved} room */
export const nextStarter = ({ record, seats }) => ((record?.first ?? 0) + 1) % seats.length;

/** The view of the game that is under way. @param {Saved} room */
export function playing({ record }) {
  if (!record) throw new Refused("play.not_started");
  const view = replay(record);
  if (view.game.over) throw new Refused("play.over");
  return view;
}

/** @param {Saved} room @param {Partial<Settings>} changes */
export function configure(room, changes) {
  const settings = { ...room.settings, ...changes };
  if (changes.take_your_time) settings.timer = null;
  else if (changes.timer) settings.take_your_time = false;
  if (settings.goal !== null && !within(settings.goal, MIN_GOAL, MAX_GOAL))
    throw new Refused("illegal.goal", { least: MIN_GOAL, most: MAX_GOAL, given: settings.goal });
  const setting = FIXED_BY_THE_DEAL.find((name) => settings[name] !== room.settings[name]);
  if (setting && underWay(room)) throw new Refused("play.fixed_setting", { setting });
  room.settings = settings;
  if ("first" in changes) chooseStarter(room);
}

/** @param {Saved} room @param {Seat} seat @param {number} points */
export function giveHeadStart(room, seat, points) {
  if (underWay(room)) throw new Refused("play.started");
  const most = mostHeadStart(nextGoal(room));
  if (!within(points, 0, most)) throw new Refused("illegal.head_start", { most, given: points });
  seat.head_start = points;
}

/** @param {Saved} room */
export function start(room) {
  const seats = room.seats.length;
  if (room.record) throw new Refused("play.started");
  if (seats < MIN_SEATS) throw new Refused("play.too_few", { count: MIN_SEATS });
  const first = room.settings.first ?? Math.floor(Math.random() * seats);
  if (!within(first, 0, seats - 1)) throw new Refused("illegal.first", { last: seats - 1, given: first });
  deal(room, first);
}

/** @param {Saved} room */
export function rematch(room) {
  const first = nextStarter(room);
  backToLobby(room, false);
  deal(room, first);
}

/** A game that is called off leaves no result. @param {Saved} room @param {boolean} callOff */
export function backToLobby(room, callOff) {
  if (room.record && !underWay(room)) room.last_finished = room.round;
  else if (!callOff) throw new Refused("play.not_over");
  room.record = null;
  room.asked_coach = [];
  arrange(room, room.seats);
}

/**
 * `turn` is the position that the mover saw, so a repeated or late move does nothing.
 * @param {Saved} room @param {PublicMove["by"]} by @param {MoveBody} move
 */
export function move(room, by, { turn, target, round }) {
  const { game } = playing(room);
  const { name, bot } = room.seats[game.to_move ?? 0];
  const last = room.seats.length - 1;
  if (turn !== game.turn || (round ?? room.round) !== room.round)
    throw new Refused("play.stale", { turn: game.turn });
  if (bot && by !== "bot") throw new Refused("play.not_your_turn", { name });
  if (!within(target, 0, last)) throw new Refused("illegal.not_a_seat", { given: target, last });
  const record = /** @type {NonNullable<Saved["record"]>} */ (room.record);
  room.record = { ...record, moves: [...record.moves, target], by: [...(record.by ?? []), by] };
}

/** @param {Saved} room */
export function askCoach(room) {
  const { turn } = playing(room).game;
  if (!room.settings.coach) throw new Refused("play.coach_off");
  room.asked_coach = [...new Set([...room.asked_coach, turn])];
}

/** @param {Saved} room @param {number} first */
function deal(room, first) {
  nameTheUnnamed(room);
  const { rules } = room.settings;
  const goal = nextGoal(room);
  const head_starts = room.seats.map((seat) => headStartOf(room, seat));
  const level = !head_starts.some(Boolean);
  room.round += 1;
  room.record = {
    format: "mantis-game",
    version: level ? 1 : 2,
    rules,
    ...(goal !== usualGoal(rules, room.seats.length) && { goal }),
    players: room.seats.map(({ name }) => name),
    ...(!level && { head_starts }),
    first,
    deck: shuffled(),
    moves: [],
    bots: room.seats.map(({ bot }) => bot),
    by: [],
  };
}
