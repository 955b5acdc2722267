// The end of a game: who won, a word for everyone, what it won them, and what next.

import { COLOURS, creature } from "../../board/scripts/cards.js";
import { pause } from "../../board/scripts/motion.js";
import { creatures } from "../../board/scripts/names.js";
import { tellGuests, tellPractice, tellResult } from "../../board/scripts/story.js";
import { closeDialogs, openDialog } from "../../shared/scripts/dialogs.js";
import { byId, el, fill, icon, sprite } from "../../shared/scripts/dom.js";
import { against, opens } from "../../shared/scripts/new-table.js";
import { rooms } from "../../shared/scripts/rooms.js";
import { cards, ordinal, say, sentences } from "../../shared/scripts/words.js";
import { comeBack } from "./people.js";

/** @import { Connection } from "./connection.js" */
/** @import { Scene } from "./game.js" */

/** The buttons come when no finger has touched the screen for this long. */
const REST_MS = 2500;
const WAIT_FOR_PRIZES_MS = 1500;
const [CLOSE, HAUL] = [2, 3];

/** A screen that holds no seat is glad for whoever won. @param {Scene} scene */
export const isGlad = ({ game, held }) => !held.length || held.some((seat) => game.winners.includes(seat));

export class Ending {
  /** @type {Scene | null} */
  #scene = null;
  /** Each seat's new stickers. @type {Map<number, Element>} */
  #stickers = new Map();
  #resting = 0;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    byId("to-rematch").addEventListener("click", () => {
      const without = this.#scene?.room.rematch?.without.map((id) => ["without", `${id}`]);
      connection.ask("POST", `/rematch?${new URLSearchParams(without)}`);
    });
    byId("to-lobby").addEventListener("click", () => connection.ask("POST", "/lobby"));
    byId("deal-me-in").addEventListener("click", () => comeBack(connection));
    const confetti = [...COLOURS, ...COLOURS].map((colour) => sprite(`mark-${colour}`, colour));
    fill(byId("confetti"), ...confetti);
    for (const touch of ["pointerdown", "pointerup"])
      addEventListener(touch, () => byId("ending").matches(".settling") && this.#settle());
  }

  /** It is done when the prizes are there to be told. @param {Scene} scene @param {boolean} justNow */
  async show(scene, justNow) {
    const { room, game, players, held } = scene;
    const isNew = this.#scene?.room.round !== room.round;
    this.#scene = scene;
    if (isNew) this.#takePrizes("");
    byId("ending").dataset.mood = isGlad(scene) ? "glad" : "calm";
    byId("ending").dataset.seats = `${room.seats.length}`;
    const winners = game.winners.map((seat) =>
      el("span", {}, icon("crown"), creature(creatures(room)[seat])),
    );
    if (isNew) fill(byId("winners"), ...winners);
    fill(byId("ending-title"), tellResult(game.winners, players));
    fill(byId("ending-reason"), room.ending !== "goal" && room.ending && say(`ended.${room.ending}`));
    fill(byId("counted"), sentences(tellPractice(room) ?? say("finish.counted"), tellGuests(room, players)));
    byId("to-standings").hidden = room.practice !== null;
    byId("to-review", HTMLAnchorElement).href = `/t/${room.code}/review?round=${room.round}`;
    byId("to-record", HTMLAnchorElement).href = `/api/rooms/${room.code}/record?round=${room.round}`;
    this.#drawPlaces(scene);
    this.#drawNext(scene);
    if (justNow && held.length) this.#settle();
    if (justNow) openDialog("ending");
    if (isNew && held.length) await Promise.race([this.#fetchPrizes(scene), pause(WAIT_FOR_PRIZES_MS)]);
  }

  close() {
    this.#scene = null;
    closeDialogs("ending");
  }

  /** A child goes on tapping where her tank was, and must not hit a button there. */
  #settle() {
    byId("ending").classList.add("settling");
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => byId("ending").classList.remove("settling"), REST_MS);
  }

  /** @param {Scene} scene */
  #drawPlaces(scene) {
    const { room, game, players } = scene;
    const places = game.places ?? [];
    const order = places.map((_, seat) => seat).sort((a, b) => places[a] - places[b]);
    const rows = order.map((seat) =>
      el(
        "li",
        { class: places[seat] === 1 && "winner", "data-seat": seat },
        el("b", { class: "place" }, ordinal(places[seat])),
        creature(creatures(room)[seat]),
        el(
          "span",
          { class: "placed" },
          el("bdi", {}, players[seat].name),
          el("small", {}, praise(scene, seat)),
        ),
        el("b", {}, cards(game.scores[seat])),
        this.#stickers.get(seat),
      ),
    );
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

  /** If they cannot be had, the front page shows them later. @param {Scene} scene */
  async #fetchPrizes({ room }) {
    const markup = await rooms.prizes(room.code).catch(() => "");
    if (this.#scene?.room.round !== room.round) return;
    this.#takePrizes(markup);
    this.#drawPlaces(this.#scene);
  }

  /** @param {string} markup from progress/templates/prizes.html */
  #takePrizes(markup) {
    const prizes = new DOMParser().parseFromString(markup, "text/html");
    const lists = [...prizes.querySelectorAll("[data-seat] > ul")];
    this.#stickers = new Map(lists.map((list) => [Number(list.parentElement?.dataset.seat), list]));
    const next = prizes.querySelector("button");
    document.getElementById("play-next")?.remove();
    for (const look of ["primary", "big"]) byId("to-rematch").classList.toggle(look, !next);
    if (!next) return;
    byId("rematch-terms").before(next);
    opens(next, () => against(next));
  }
}

/** Something true and kind, about the moves that were this seat's own. @param {Scene} scene @param {number} seat */
function praise({ room, game }, seat) {
  if (!game.winners.includes(seat) && Math.max(...game.scores) - game.scores[seat] <= CLOSE)
    return say("finish.close");
  const own = room.moves.filter(
    (move) => move.seat === seat && move.by !== "timer" && move.by !== "stand-in",
  );
  const hits = own.filter((move) => move.taken).sort((a, b) => b.taken - a.taken);
  if (!hits.length) return game.winners.includes(seat) ? "" : say("finish.unlucky");
  if (hits[0].taken < HAUL) return say("finish.matched", { count: hits.length });
  return say(hits[0].target === seat ? "finish.scored" : "finish.stole", { count: hits[0].taken });
}
