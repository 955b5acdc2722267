// The twin of mantis.people.progress.stickers: what a finished game wins, and the ladder.
import { BOTS } from "./bots.js";
import { COLOURS, replay, upTo } from "./rules.js";

const MANY = 5;
const LADDER = Object.keys(BOTS);

/** @param {import("api").GameRecord} record @param {number} seat @param {number[]} askedCoach */
export function stickersIn(record, seat, askedCoach) {
  const { game, moves } = replay(record);
  const own = moves.filter(
    (move, turn) => move.seat === seat && move.by === "player" && !askedCoach.includes(turn),
  );
  if (2 * own.length <= moves.filter((move) => move.seat === seat).length) return [];
  const history = upTo(moves.length + 1).map(
    (turn) => replay({ ...record, moves: record.moves.slice(0, turn) }).game,
  );
  const won = game.winners.includes(seat);
  const feats = {
    finished: true,
    won,
    matches: own.some((_, at) => upTo(MANY).every((later) => own[at + later]?.taken)),
    steal: own.some(({ target, taken }) => target !== seat && taken >= MANY),
    score: own.some(({ target, taken }) => target === seat && taken >= MANY),
    rainbow: history.some(({ tanks }) => Object.keys(tanks[seat]).length === COLOURS.length),
    comeback: won && history.some(({ scores }) => Math.max(...scores) - scores[seat] >= MANY),
  };
  return [
    ...LADDER.filter((bot) => won && record.bots?.includes(bot)),
    ...Object.entries(feats).flatMap(([name, isDone]) => (isDone ? [name] : [])),
  ];
}

/** The bot above the hardest that is beaten. @param {string[]} stickers */
export function nextRung(stickers) {
  const hardest = Math.max(-1, ...stickers.map((name) => LADDER.indexOf(name)));
  return LADDER[Math.min(hardest + 1, LADDER.length - 1)];
}
