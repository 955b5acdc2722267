// The game in plain words.
/** @import { Colour, Move, Position, Tank } from "./types.js" */

const ALL = new Intl.ListFormat("en-GB");
const ANY = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** @param {number} count */
export const cards = (count) => `${count} card${count === 1 ? "" : "s"}`;
/** Only what is certain is 100%, and only what is impossible 0%. @param {number} chance */
export function percent(chance) {
  const points = Math.round(100 * chance);
  return points === 0 && chance > 0 ? "<1%" : points === 100 && chance < 1 ? ">99%" : `${points}%`;
}
/** @param {Colour[]} back */
export const backWords = (back) => ANY.format(back);
/** @param {number} place */
export const ordinal = (place) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`;

/** @param {Tank} tank */
export function tankWords(tank) {
  return ALL.format(Object.entries(tank).map(([colour, count]) => `${count} ${colour}`)) || "no cards";
}

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export function isolated(name) {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

export class Narrator {
  /** @param {string[]} names @param {number | null} you the seat that is addressed as "you" */
  constructor(names, you) {
    this.names = names.map(isolated);
    // The one-tap game seats a player called You, who must not become "You's".
    this.you = names.includes("You") ? names.indexOf("You") : you;
  }

  /** @param {number} seat */
  who(seat) {
    return seat === this.you ? "You" : this.names[seat];
  }

  /** @param {number} seat */
  whom(seat) {
    return seat === this.you ? "you" : this.names[seat];
  }

  /** @param {number} seat */
  whose(seat) {
    return seat === this.you ? "your" : `${this.names[seat]}'s`;
  }

  /** In pieces, so that a long name can be cut short alone. @param {number} seat @param {boolean} again */
  turn(seat, again) {
    if (seat === this.you) return again ? ["Go again!"] : ["Your turn!"];
    return [this.names[seat], again ? " goes again!" : "'s turn"];
  }

  /** @param {Move} move */
  attempt({ seat, target }) {
    const tries = `${this.who(seat)} ${seat === this.you ? "try" : "tries"}`;
    return seat === target ? `${tries} to score…` : `${tries} to steal from ${this.whom(target)}…`;
  }

  /** @param {Move} move */
  outcome({ seat, target, face, taken }) {
    const who = this.who(seat);
    if (!taken && seat === target) return `${who} tried to score. No match: the ${face} card stays.`;
    if (!taken)
      return `${who} tried to steal. No match: the ${face} card stays in ${this.whose(target)} tank.`;
    if (seat === target) return `${who} scored ${taken} ${face} cards!`;
    return `${who} stole ${taken} ${face} cards from ${this.whom(target)}!`;
  }

  /** @param {Position} position */
  result({ winners }) {
    if (winners.length > 1) return `${ALL.format(winners.map((seat) => this.who(seat)))} share the win!`;
    return `${this.who(winners[0])} ${winners[0] === this.you ? "win" : "wins"}!`;
  }

  /** @param {Position} position @param {number} goal */
  reason({ scores, winners }, goal) {
    const best = scores[winners[0]];
    if (best >= goal) return `First to ${goal} cards.`;
    if (winners.length > 1) return "The cards ran out, with equal scores and equal tanks.";
    const tied = scores.filter((score) => score === best).length > 1;
    return `The cards ran out, and the ${tied ? "fuller tank broke the tie" : "highest score wins"}.`;
  }
}
