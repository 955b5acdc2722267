// What to call each person on this screen, and how each seat looks.
import { noteNames } from "../../shared/scripts/own-names.js";
import { say } from "../../shared/scripts/words.js";

/** @import { PublicRoom, PublicSeat } from "api" */
/** @import { Who } from "../../shared/scripts/words.js" */

/** What a record calls somebody who played alone and gave no name. It is a mark, and never shown. */
export const LONE_PLAYER = "You";
const [LONGEST_WHOLE, KEPT, KEPT_OF_START] = [18, 15, 5];
/** A letter with its accents, a flag or a joined emoji. Intl.Segmenter is too new. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

/** A sentence on a larger screen has room for any name. */
const roomy = matchMedia("(min-width: 700px) and (min-height: 501px)");

/**
 * Everyone at the table, seated first and then waiting.
 * @param {PublicRoom} room @param {PublicSeat[]} mine a device with one seat calls it "you"
 * @returns {Who[]}
 */
export function cast(room, mine, whole = roomy.matches) {
  const everyone = [...room.seats, ...room.waiting];
  const names = numbered(everyone.map((seat) => (seat.unnamed ? "" : called(seat.name))));
  const short = shortNames(names);
  return everyone.map((seat, number) => {
    const you = mine.length === 1 && mine[0].id === seat.id;
    return { name: you && seat.unnamed ? say("player.yourself") : (whole ? names : short)[number], you };
  });
}

/** As a table does it: a blank name becomes its seat's number, or the next that nobody has. @param {string[]} names */
export function numbered(names) {
  const taken = names.map((name) => name.toLowerCase());
  return names.map((name, seat) => {
    for (let number = seat + 1; !name; number += 1) {
      const madeUp = say("player.numbered", { number });
      if (taken.includes(madeUp.toLowerCase())) continue;
      taken.push(madeUp.toLowerCase());
      return madeUp;
    }
    return name;
  });
}

/** As `called` in core/story.py: a name that a table made up is stored in English. @param {string} name */
export const called = (name) =>
  name
    .replace(/^Player ([1-9])$/, (_, number) => say("player.numbered", { number }))
    .replace(/^Guest(?: ([1-9]\d*))?$/, (_, number) =>
      number ? say("guests.numbered", { number }) : say("guests.anybody"),
    );

/**
 * Names that fit a tank. A long one keeps the part that tells it from the others. Both forms are noted.
 * @param {string[]} names
 */
export function shortNames(names) {
  const spelt = names.map((name) => [...(name.match(LETTER) ?? [])]);
  const short = spelt.map((letters) => {
    if (letters.length <= LONGEST_WHOLE) return letters.join("");
    const others = spelt.filter((other) => other !== letters);
    const alike = Math.max(0, ...others.map((other) => letters.findIndex((each, at) => each !== other[at])));
    if (alike < KEPT) return cut(letters, 0, KEPT);
    const rest = KEPT - KEPT_OF_START;
    const word = letters.lastIndexOf(" ", alike) + 1;
    const from = alike - word < rest ? word : Math.min(alike, letters.length - rest);
    return cut(letters, 0, KEPT_OF_START) + cut(letters, from, rest);
  });
  const own = [...names, ...short].filter((name) => ![LONE_PLAYER, say("player.yourself")].includes(name));
  noteNames(own);
  return short.map((name, seat) =>
    name !== names[seat] && short.indexOf(name) !== short.lastIndexOf(name) ? `${name} ${seat + 1}` : name,
  );
}

/** @param {string[]} letters @param {number} from @param {number} count */
function cut(letters, from, count) {
  const kept = letters.slice(from, from + count).join("");
  return from + count < letters.length ? `${kept.trim()}…` : kept;
}

const CREATURES = /** @type {const} */ ([
  "fish",
  "crab",
  "turtle",
  "octopus",
  "whale",
  "penguin",
  "snail",
  "jellyfish",
]);
const BOTS = /** @type {const} */ (["random", "casual", "greedy", "counter", "expert"]);
const BIG_SCORE = 3;

/**
 * How each seat looks. Whoever has picked nothing is lent a free creature, and those who share one are
 * numbered. Both go by `id`, so they are the same on every device and in any order of seats.
 * @param {PublicRoom} room
 */
export function creatures(room) {
  const byAge = [...room.seats].sort((a, b) => a.id - b.id);
  const names = byAge.map((seat) => BOTS.find((bot) => bot === seat.bot) ?? seat.creature);
  byAge.forEach(({ id }, at) => {
    for (let next = id; !names[at]; next += 1) {
      const wanted = CREATURES[next % CREATURES.length];
      if (!names.includes(wanted)) names[at] = wanted;
    }
  });
  return room.seats.map((seat, number) => {
    const name = names[byAge.indexOf(seat)] ?? CREATURES[0];
    const alike = byAge.filter((_, at) => names[at] === name);
    const twin = alike.length > 1 ? alike.indexOf(seat) + 1 : 0;
    return { name, twin, mood: name === seat.bot ? moodOf(room, number) : undefined };
  });
}

/** A mood lasts until the seat's next move, or once round the table. @param {PublicRoom} room @param {number} seat */
function moodOf({ game, moves, seats }, seat) {
  if (game?.over) return game.winners.includes(seat) ? "proud" : "sad";
  const move = moves
    .slice(-seats.length)
    .reverse()
    .find((each) => each.seat === seat || (each.target === seat && each.taken));
  if (!move?.taken) return "calm";
  if (move.seat !== seat) return "shocked";
  if (move.target !== seat) return "sly";
  return move.taken >= BIG_SCORE ? "glad" : "calm";
}
