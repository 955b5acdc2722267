// The pocket's side of shared/scripts/rooms.js: the server's commands, answered in the page.
import { cast } from "../../board/scripts/names.js";
import { Refusal } from "../../shared/scripts/api.js";
import { say } from "../../shared/scripts/words.js";
import { addressOf } from "./addresses.js";
import { creatureOf } from "./albums.js";
import { changeRoom, follow, isOver } from "./own-table.js";
import { prizes } from "./prizes.js";
import { change, handOver, look } from "./shelf.js";
import { hint, obey, openRoom, publicRoom, Refused } from "./twin/room.js";
import { mostHeadStart, usualGoal } from "./twin/rules.js";
import { weightsFor } from "./weights.js";

/** @import { Command } from "./twin/room.js" */

const TOLD = /** @type {const} */ ([
  "name.too_long",
  "name.control_character",
  "name.blank",
  "seats.name_taken",
]);
const nothing = () => {};
/** The ids of their seats. @type {number[]} */
let people = [];

/** @type {import("../../shared/scripts/rooms.js").Rooms} */
export const rooms = {
  request: (method, path, { body } = {}) =>
    answer({ method, path: path.replace(/.*\/api(\/rooms\/\w*)?/, ""), body }).catch(refuse),
  enter() {
    const address = new URL(addressOf("table") + handOver(), location.href);
    // From one table to the next, the page must load afresh.
    if (address.pathname !== location.pathname) return location.assign(address);
    history.replaceState(null, "", address);
    location.reload();
  },
  held: () => people.map((id) => ({ id, tenure: 0, token: "here" })),
  follow(follower) {
    follow((room) => {
      people = room.seats.flatMap(({ id, bot }) => (bot ? [] : [id]));
      follower.receive(room);
    });
    return { move: async () => false, hello: nothing, signOfLife: nothing, close: nothing };
  },
  prizes,
};

/** @param {Command} command @returns {Promise<any>} */
async function answer(command) {
  switch (`${command.method} ${command.path}`) {
    case "POST /tables":
      return open(command.body);
    // Only a server has the games from which to suggest one.
    case "POST /head-starts": {
      const { rules, goal, seats } = command.body;
      return { most: mostHeadStart(goal ?? usualGoal(rules, seats.length)) };
    }
    case "GET /head-starts":
      return { most: mostHeadStart(publicRoom(await changeRoom((room) => room)).goal) };
    case "GET ":
      return publicRoom(await changeRoom((room) => room));
    case "GET /invite":
      return null;
    case "GET /advice":
      return advise(command);
    case "POST /lobby":
      return location.assign(addressOf("new") + handOver());
    case "DELETE ":
      await change((shelf) => ({ ...shelf, table: null }));
      return location.replace(addressOf("home"));
    default:
      await changeRoom((room) => obey(room, command));
      // The page has been shown the room already.
      return {};
  }
}

/** No game counts for a rating here, so the coach is always on. @param {Parameters<typeof openRoom>[0]} body */
async function open(body) {
  const shelf = await look();
  const own = body.seats.findIndex(({ bot }) => !bot);
  if (own < 0) throw new Refusal(say("pocket.nobody"), 422);
  const seats = body.seats.map((seat, at) => (at === own ? { ...seat, creature: creatureOf(shelf) } : seat));
  const room = openRoom({ ...body, seats, coach: true, timer: null });
  const isBegun = shelf.table?.room.record?.moves.length && !isOver(shelf.table.room);
  if (isBegun && !confirm(say("pocket.replace"))) return undefined;
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  await change((now) => ({ ...now, table: { id, room, won: [] } }));
  return { code: room.code, seats: [] };
}

/** A hint counts as given only once it can be. @param {Command} command */
async function advise(command) {
  const seen = await changeRoom((room) => room);
  const advice = await hint(seen, weightsFor);
  await changeRoom((room) => (room.changes === seen.changes ? obey(room, command) : room));
  const room = publicRoom(seen);
  const kind = advice.moves[advice.best].hit ? "advised.steal" : "advised.give";
  const scores = advice.best === room.game?.to_move;
  const move = scores ? say("advised.score") : say(kind, { owner: cast(room, [])[advice.best] });
  return { ...advice, why: `${move} ${say("pocket.best")}` };
}

/** Only a name can be wrong. Any other refusal means that this page was behind. @param {unknown} error @returns {never} */
function refuse(error) {
  if (!(error instanceof Refused)) throw error;
  const told = TOLD.find((kind) => kind === error.kind);
  const facts = { name: "", count: 0, ...error.facts };
  throw new Refusal(told ? say(told, facts) : say("pocket.behind"), told ? 422 : 409, error.kind);
}
