// The twin of mantis.bots.expert and .certainty: one move of look-ahead, and proofs of a certain win.
import { readWeights, winningChance } from "./network.js";
import { countedOdds, flippedCards, inTurnOrder, positionOf } from "./odds.js";
import { after, BACKS, COLOURS, cardText, sum, upTo, winners } from "./rules.js";

/** @import { WeightsFor } from "./network.js" */
/** @import { Position, View } from "./rules.js" */

/** Other players' turns are searched once the pile is down to this. */
const ENDGAME_PILE = 2;
const FACES = upTo(COLOURS.length);
const CARDS_BY_BACK = BACKS.map((back) =>
  back.map((colour) => ({ face: COLOURS.indexOf(colour), text: cardText(colour, back) })),
);

/** The expert's move, and the mover's chance of winning after each. @param {View} view @param {WeightsFor} weightsFor */
export async function outlook(view, weightsFor) {
  const position = positionOf(view);
  const { rules, mover, tanks } = position;
  const weights = readWeights(await weightsFor(`${rules}-${tanks.length}.npy`));
  const won = prover(mover, flippedCards(view));
  const odds = countedOdds(view);
  const choices = tanks.map((_, target) => {
    const outcomes = odds.map(({ face, chance }) => ({
      chance,
      card: cardText(face, view.game.back ?? []),
      next: after(position, target, COLOURS.indexOf(face)),
    }));
    return {
      estimate: sum(outcomes.map(({ chance, next }) => chance * winningChance(weights, next, mover))),
      certain: outcomes.every(({ card, next }) => won(next, [card])),
    };
  });
  const ranking = inTurnOrder(position).sort((one, other) => choices[other].estimate - choices[one].estimate);
  return {
    best: ranking.find((target) => choices[target].certain) ?? ranking[0],
    wins: choices.map(({ certain, estimate }) => (certain ? 1 : estimate)),
  };
}

/**
 * Gives a test of whether `seat` wins outright, however the cards fall and whatever the others do.
 * @param {number} seat @param {Set<string>} flipped the cards that are gone before the search begins
 */
function prover(seat, flipped) {
  /** @type {Map<string, boolean>} */
  const known = new Map();

  /** @param {Position} now @param {string[]} gone the cards flipped during the search @returns {boolean} */
  function won(now, gone) {
    const winning = winners(now);
    if (winning.length) return winning.length === 1 && winning[0] === seat;
    if (now.mover !== seat && sum(now.supply) > ENDGAME_PILE) return false;
    const key = [now.mover, now.scores, now.tanks, now.supply, [...gone].sort()].join();
    const proved = known.get(key) ?? prove(now, gone);
    known.set(key, proved);
    return proved;
  }

  /** @param {Position} now @param {string[]} gone */
  function prove(now, gone) {
    const faces = FACES.filter((face) => now.supply[face]);
    if (now.mover !== seat)
      return faces.every((face) => now.tanks.every((_, tank) => won(after(now, tank, face), gone)));
    // Only with two players does the turn come back, so a back that a score cannot win needs the steal.
    const byScore = faces.filter((face) => won(after(now, seat, face), gone));
    return CARDS_BY_BACK.every((cards) => {
      const possible = cards.filter(
        ({ face, text }) => now.supply[face] && !flipped.has(text) && !gone.includes(text),
      );
      if (possible.every(({ face }) => byScore.includes(face))) return true;
      return possible.every(({ face, text }) => {
        const stolen = after(now, 1 - seat, face);
        return won(stolen, gone) || won(stolen, [...gone, text]);
      });
    });
  }

  return won;
}
