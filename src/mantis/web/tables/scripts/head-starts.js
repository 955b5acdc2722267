// Head starts before a deal: a choice for each seat, and the suggestion, which one tap takes.
import { tellHeadStarts } from "../../board/scripts/story.js";
import { byId, el, fill, refill } from "../../shared/scripts/dom.js";
import { rooms } from "../../shared/scripts/rooms.js";
import { say } from "../../shared/scripts/words.js";

/** @import { PublicRoom, Suggestion } from "api" */
/** @import { Who } from "../../shared/scripts/words.js" */
/** @import { Connection } from "./connection.js" */

/** @typedef {(seat: number, points: number) => unknown} Give */
/** @typedef {{players: Who[], bots: boolean[], points: number[], give: Give}} LineUp */

/** @param {Pick<LineUp, "players" | "points" | "give">} lineUp @param {number} most */
export function drawChoices({ players, points, give }, most) {
  const choices = players.map(({ name }, seat) => {
    const options = Array.from({ length: most + 1 }, (_, value) => el("option", {}, `${value}`));
    const choice = el("select", { "data-key": seat }, ...options);
    choice.selectedIndex = points[seat];
    choice.addEventListener("change", () => give(seat, choice.selectedIndex));
    return el("label", {}, el("bdi", {}, name), choice);
  });
  const fields = byId("head-starts");
  refill(fields, el("legend", {}, say("headstart.legend")), el("div", { class: "fields" }, ...choices));
}

let asked = "";
let drawn = "";
/** @type {Promise<Suggestion | null>} */
let answer = Promise.resolve(null);

/**
 * @param {LineUp} lineUp @param {unknown} question all that the suggestion depends on
 * @param {() => Promise<Suggestion | null>} ask null for somebody who may only look
 */
export async function showHeadStarts(lineUp, question, ask) {
  const { players, bots, points, give } = lineUp;
  const state = JSON.stringify([question, players, points]);
  if (state === drawn) return;
  drawn = state;
  if (asked !== JSON.stringify(question)) answer = ask().catch(() => null);
  asked = JSON.stringify(question);
  const suggestion = await answer;
  if (state !== drawn) return;
  byId("head-starts").hidden = !suggestion;
  // The goal may have fallen since a head start was chosen.
  const beyond = points.findIndex((each) => each > (suggestion?.most ?? each));
  if (suggestion && beyond >= 0) return void give(beyond, suggestion.most);
  if (suggestion) drawChoices(lineUp, suggestion.most);
  const even = suggestion?.head_starts ?? points;
  // Nobody who is beating a bot wants to be told to help it.
  const helps = points.some(Boolean) || even.some((each, seat) => each && !bots[seat]);
  const offered = helps && even.some((each, seat) => each !== points[seat]);
  for (const place of document.querySelectorAll(".even-up")) {
    const status = el("span", { tabindex: -1 }, tellHeadStarts(points, players));
    const take = async () => {
      for (const [seat, each] of even.entries()) if (each !== points[seat]) await give(seat, each);
    };
    const words = tellHeadStarts(even, players, "suggested") || say("headstart.level");
    const hadFocus = place.contains(document.activeElement);
    fill(
      place,
      status.textContent && status,
      offered && el("button", { type: "button", onclick: take }, words),
    );
    if (hadFocus) status.focus();
  }
}

/** @param {Connection} connection @param {PublicRoom} room */
export function showAtTable(connection, room) {
  const { seats, settings, last_finished } = room;
  const leads = connection.has("leads") && seats.length > 1 && !room.origin && room.game?.over !== false;
  const lineUp = {
    players: connection.cast.slice(0, seats.length),
    bots: seats.map(({ bot }) => Boolean(bot)),
    points: seats.map(({ head_start }) => head_start),
    /** @type {Give} */
    give: (seat, head_start) => connection.ask("PATCH", `/seats/${seats[seat].id}`, { head_start }),
  };
  const question = [
    leads,
    seats.map(({ id, name }) => [id, name]),
    settings.rules,
    settings.goal,
    last_finished,
  ];
  // Without a seat's token, which would hide the key that lets the club's matches count.
  showHeadStarts(lineUp, question, async () =>
    leads ? rooms.request("GET", `${connection.path}/head-starts`) : null,
  );
}
