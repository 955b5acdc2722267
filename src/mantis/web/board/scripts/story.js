// What happened, from the kinds and facts that the server gives. core/story.py decides which kind it is.
import { cards, listed, say, sentences } from "../../shared/scripts/words.js";

/** @import { PublicMove, PublicRoom } from "api" */
/** @import { Who } from "../../shared/scripts/words.js" */

/** @param {PublicMove} move */
const isStandIns = ({ by }) => by === "timer" || by === "stand-in";

/** @param {PublicMove} move @param {Who[]} players */
function parties(move, players) {
  const player = players[move.seat];
  const mover = isStandIns(move) ? { name: say("player.stand_in", { player }), you: false } : player;
  return { mover, owner: players[move.target] };
}

/** Before the card is seen. @param {PublicMove} move @param {Who[]} players */
export function tellAttempt(move, players) {
  const attempt = say(move.seat === move.target ? "turn.scoring" : "turn.stealing", parties(move, players));
  return sentences(move.by === "timer" && say("turn.timed_out"), attempt);
}

/** @param {PublicMove} move @param {Who[]} players */
export function tellMove(move, players) {
  const facts = {
    ...parties(move, players),
    cards: cards(move.taken, move.face),
    card: say(`thecard.${move.face}`),
  };
  return sentences(move.by === "timer" && say("turn.timed_out"), say(`moved.${move.kind}`, facts));
}

/** A move at a table, and what follows from it. @param {PublicRoom} room @param {number} turn @param {Who[]} players */
export function tellTurn(room, turn, players) {
  const move = room.moves[turn];
  const endsRating = room.practice === "stand-in" && room.moves.find(isStandIns) === move;
  return sentences(
    tellMove(move, players),
    endsRating && say("turn.now_practice", { player: players[move.seat] }),
  );
}

/** Whether this turn's mover had the next one too. @param {PublicRoom} room @param {number} turn */
export function wentAgain(room, turn) {
  return turn >= 0 && (room.moves[turn + 1]?.seat ?? room.game?.to_move) === room.moves[turn].seat;
}

/** @param {PublicRoom} room */
export function tellGoal({ goal, extra_turns }) {
  return say(extra_turns ? "turn.two_players" : "turn.goal", { count: goal });
}

/** @param {number[] | null} points @param {Who[]} players @param {"given" | "suggested"} kind */
export function tellHeadStarts(points, players, kind = "given") {
  const given = players.flatMap((player, seat) =>
    points?.[seat] ? say("headstart.each", { player, points: points[seat] }) : [],
  );
  return given.length ? say(`headstart.${kind}`, { given: listed(given) }) : "";
}

/** @param {number[]} winners @param {Who[]} players */
export function tellResult(winners, players) {
  if (winners.length > 1) return say("story.shared", { winners: winners.map((seat) => players[seat]) });
  return say("story.won", { winner: players[winners[0]] });
}

/** Who gets no standing, for using a name that somebody has claimed. @param {PublicRoom} room @param {Who[]} players */
export function tellGuests({ seats, waiting, practice }, players) {
  if (practice && practice !== "guests") return "";
  const lines = [...seats, ...waiting].map(
    (seat, at) => seat.guest && say("guest.playing", { guest: players[at] }),
  );
  return sentences(...lines);
}

/** Why a game does not count, if it does not. @param {PublicRoom} room */
export function tellPractice({ practice }) {
  return practice && say(`practice.${practice === "stand-in" ? "stand_in" : practice}`);
}
