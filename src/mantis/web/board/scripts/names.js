// What to call each person on this screen, and which creature is theirs.
import { noteNames } from "../../shared/scripts/own-names.js";
import { say } from "../../shared/scripts/words.js";

/** @import { PublicRoom, PublicSeat } from "api" */
/** @import { Who } from "../../shared/scripts/words.js" */

/** What a record calls somebody who played alone and gave no name. It is a mark, and never shown. */
export const LONE_PLAYER = "You";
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
const [LONGEST_WHOLE, KEPT, KEPT_OF_START] = [18, 15, 5];
/** A letter with its accents, a flag or a joined emoji. Intl.Segmenter is too new. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

/**
 * Everyone at the table, seated first and then waiting.
 * @param {PublicRoom} room @param {PublicSeat[]} mine a device with one seat calls it "you"
 * @returns {Who[]}
 */
export function cast(room, mine) {
  const everyone = [...room.seats, ...room.waiting];
  const names = shortNames(everyone.map((seat) => called(seat.name)));
  return everyone.map((seat, number) => {
    const you = mine.length === 1 && mine[0].id === seat.id;
    const madeUp = you ? say("player.yourself") : say("player.numbered", { number: number + 1 });
    return { name: seat.unnamed ? madeUp : names[number], you };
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

/**
 * The seated players' creatures. They go by `id`, so they are the same on every device and in any order
 * of seats. Where two ids want one creature, the later gets the next that is free.
 * @param {PublicRoom} room
 */
export function creatures({ seats }) {
  const ids = seats.map(({ id }) => id).sort((a, b) => a - b);
  /** @type {number[]} */
  const owners = [];
  for (const id of ids) owners[id % CREATURES.length] ??= id;
  for (const id of ids.filter((each) => !owners.includes(each))) {
    let wanted = id;
    while (wanted % CREATURES.length in owners) wanted += 1;
    owners[wanted % CREATURES.length] = id;
  }
  return seats.map(({ id }) => CREATURES[owners.indexOf(id)]);
}
