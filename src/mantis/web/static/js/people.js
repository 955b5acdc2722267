// The list of seats, with what this device may do to each. The lobby and the players' panel share it.
import { el, icon, iconButton, refill } from "./dom.js";
import { offerPass } from "./invite.js";
/** @import { Connection } from "./connection.js" */
/** @import { Room } from "./types.js" */

/** @param {Element} list @param {Connection} connection @param {Room} room */
export function drawSeats(list, connection, room) {
  const rows = room.seats.map((seat, number) => {
    const mine = Boolean(connection.token(number));
    const notes = [
      number === room.host && "host",
      mine && "this device",
      seat.bot && "bot",
      seat.away && !mine && "away",
      seat.stand_in && "bot standing in",
    ];
    const name = el(
      "span",
      {},
      el("bdi", {}, seat.name),
      el("small", { class: "muted" }, notes.filter(Boolean).join(" · ")),
    );
    return el("li", {}, icon(seat.bot ? "bot" : "person"), name, ...controls(connection, room, number));
  });
  refill(list, ...rows);
}

/** @param {Connection} connection @param {Room} room @param {number} number */
function controls(connection, room, number) {
  const { id, name, bot, stand_in } = room.seats[number];
  const { isHost } = connection;
  const mine = Boolean(connection.token(number));
  const as = mine ? number : undefined;
  /** @param {string} picture @param {string} label @param {() => unknown} action */
  const button = (picture, label, action) =>
    iconButton(picture, label, action, { "data-key": `${picture}-${id}` });
  /** @param {string} key @param {string} text @param {() => unknown} onclick */
  const labelled = (key, text, onclick) =>
    el(
      "button",
      { class: "small", "data-key": `${key}-${id}`, "aria-label": `${text}: ${name}`, onclick },
      text,
    );
  if (!isHost && !mine) return [];

  const pass = () => offerPass(connection, number);
  if (!room.game) {
    const ids = room.seats.map((seat) => seat.id);
    ids.splice(number - 1, 0, ...ids.splice(number, 1));
    return [
      !bot && button("pencil", `Rename ${name}`, () => rename(connection, number)),
      !bot && button("phone", `Move ${name} to another device`, pass),
      isHost && number > 0 && button("up", `Move ${name} up`, () => connection.ask("PUT", "/order", { ids })),
      button("close", `Remove ${name}`, () => connection.ask("DELETE", `/seats/${id}`, undefined, as)),
    ];
  }
  if (bot) return [];
  const toggleStandIn = () =>
    connection.ask(stand_in ? "DELETE" : "PUT", `/seats/${id}/stand-in`, undefined, as);
  return [
    el(
      "span",
      { class: "actions" },
      labelled("pass", mine ? "Move device" : "Give seat back", pass),
      !room.game.over && labelled("stand-in", stand_in ? "End stand-in" : "Bot stands in", toggleStandIn),
      isHost && !mine && labelled("host", "Make host", () => connection.ask("POST", `/seats/${id}/host`)),
    ),
  ];
}

/** @param {Connection} connection @param {number} number */
export function rename(connection, number) {
  const seat = connection.room?.seats[number];
  const name = seat && prompt("What name should everyone see?", seat.name === "You" ? "" : seat.name);
  if (name)
    connection.ask("PATCH", `/seats/${seat.id}`, { name }, connection.token(number) ? number : undefined);
}
