// The end of a game: who won, everyone's place, what it did to the standings, and what next.

import { COLOURS, creature, face } from "../../board/scripts/cards.js";
import { pause } from "../../board/scripts/motion.js";
import { creatures } from "../../board/scripts/names.js";
import { tellGuests, tellPractice, tellResult } from "../../board/scripts/story.js";
import { request } from "../../shared/scripts/api.js";
import { closeDialogs, openDialog } from "../../shared/scripts/dialogs.js";
import { byId, el, fill } from "../../shared/scripts/dom.js";
import { cards, ordinal, say, sentences, signed } from "../../shared/scripts/words.js";
import { comeBack } from "./people.js";

/** @import { Moved, Outcome, PublicRoom } from "api" */
/** @import { Connection } from "./connection.js" */
/** @import { Scene } from "./game.js" */

const WAITS_FOR_FILING_MS = [200, 500, 1500, 4000, 30000];

export class Ending {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {{round: number, players: Moved[]}} */
  #outcome = { round: 0, players: [] };

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    byId("to-rematch").addEventListener("click", () => {
      const without = this.#scene?.room.rematch?.without.map((id) => ["without", `${id}`]);
      connection.ask("POST", `/rematch?${new URLSearchParams(without)}`);
    });
    byId("to-lobby").addEventListener("click", () => connection.ask("POST", "/lobby"));
    byId("deal-me-in").addEventListener("click", () => comeBack(connection));
    fill(byId("cheer"), ...COLOURS.map(face));
  }

  /** @param {Scene} scene @param {boolean} justNow */
  show(scene, justNow) {
    const { room, game, players } = scene;
    this.#scene = scene;
    fill(byId("ending-title"), tellResult(game.winners, players));
    fill(byId("ending-reason"), room.ending && say(`ended.${room.ending}`, { count: room.goal }));
    fill(byId("counted"), sentences(tellPractice(room) ?? say("finish.counted"), tellGuests(room, players)));
    byId("to-standings").hidden = room.practice !== null;
    byId("to-review", HTMLAnchorElement).href = `/t/${room.code}/review?round=${room.round}`;
    byId("to-record", HTMLAnchorElement).href = `/api/rooms/${room.code}/record?round=${room.round}`;
    if (this.#outcome.round !== room.round) this.#fetchOutcome(room);
    this.#drawPlaces(scene);
    this.#drawNext(scene);
    if (justNow) openDialog("ending");
  }

  close() {
    this.#scene = null;
    closeDialogs("ending");
  }

  /** @param {Scene} scene */
  #drawPlaces({ room, game, players }) {
    const places = game.places ?? [];
    const order = places.map((_, seat) => seat).sort((a, b) => places[a] - places[b]);
    const rows = order.map((seat) => {
      const moved = this.#outcome.players.find((each) => each.seat === seat);
      const note = moved
        ? movement(moved)
        : !room.practice && (room.seats[seat].unnamed || room.seats[seat].guest) && say("finish.guest");
      return el(
        "li",
        { class: places[seat] === 1 && "winner", "data-seat": seat },
        el("b", { class: "place" }, ordinal(places[seat])),
        creature(creatures(room)[seat]),
        el("span", { class: "placed" }, el("bdi", {}, players[seat].name), note && el("small", {}, note)),
        el("b", {}, cards(game.scores[seat])),
      );
    });
    fill(byId("places"), ...rows);
  }

  /** @param {Scene} scene */
  #drawNext({ room, players }) {
    const { connection } = this;
    if (!room.rematch) return;
    const { starter, joining, without } = room.rematch;
    const everyone = [...room.seats, ...room.waiting];
    const leads = connection.has("leads");
    /** @param {"joining" | "without" | "missing" | "no_room"} kind @param {typeof everyone} seats */
    const about = (kind, seats) =>
      seats.length > 0 &&
      say(`finish.${kind}`, { names: seats.map((seat) => players[everyone.indexOf(seat)]) });
    const missing = room.seats.filter(
      (seat) => (seat.away || seat.stand_in) && !(leads && connection.token(seat)),
    );
    const leftOver = room.waiting.filter(
      (seat) => !joining.includes(seat.id) && !seat.away && !seat.stand_in,
    );
    const next = sentences(
      about(
        "joining",
        everyone.filter((seat) => joining.includes(seat.id)),
      ),
      about(without.length ? "without" : "missing", missing),
      about("no_room", leftOver),
      !leads && room.host !== null && say("finish.host_decides", { host: players[room.host] }),
    );
    fill(byId("next-game"), next);
    const first = players[everyone.findIndex((seat) => seat.id === starter)];
    fill(byId("next-starter"), say("finish.starts", { starter: first }));
    byId("to-rematch").hidden = byId("to-lobby").hidden = !leads;
    byId("deal-me-in").hidden = leads || !connection.mine.some((seat) => seat.stand_in);
    byId("join-next").hidden = connection.mine.length > 0 || connection.device.watchOnly;
  }

  /** The results get a game a moment after it ends. @param {PublicRoom} room */
  async #fetchOutcome({ round, practice }) {
    this.#outcome = { round, players: [] };
    for (const wait of practice ? [] : WAITS_FOR_FILING_MS) {
      await pause(wait);
      // Without a seat's token, which would hide the key that shows where people stand.
      /** @type {Promise<Outcome>} */
      const asked = request("GET", `${this.connection.path}/outcome?round=${round}`);
      const outcome = await asked.catch(() => null);
      if (this.#scene?.room.round !== round) return;
      if (!outcome?.filed) continue;
      this.#outcome = { round, players: outcome.players };
      return this.#drawPlaces(this.#scene);
    }
  }
}

/** @param {Moved} moved */
function movement({ change, rank, rank_before: before }) {
  const facts = { change: signed(Math.round(change)), rank: rank === null ? "" : ordinal(rank) };
  if (rank === null) return say("finish.rating", facts);
  if (before === null) return say("finish.entered", facts);
  return say(rank === before ? "finish.stayed" : rank < before ? "finish.rose" : "finish.fell", facts);
}
