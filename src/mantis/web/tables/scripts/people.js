// The list of seats, with what this device may do to each. The lobby and the players' panel share it.
import { creature } from "../../board/scripts/cards.js";
import { called, creatures } from "../../board/scripts/names.js";
import { el, icon, iconButton, refill } from "../../shared/scripts/dom.js";
import { say } from "../../shared/scripts/words.js";
import { offerPass } from "./invite.js";

/** @import { PublicRoom, PublicSeat } from "api" */
/** @import { Connection } from "./connection.js" */

/** In the lobby, the seat whose rarer controls are showing. @type {number | null} */
let unfolded = null;

/** @param {Element} list @param {Connection} connection @param {PublicRoom} room */
export function drawSeats(list, connection, room) {
  const rows = connection.everyone.map((seat, number) => {
    const who = connection.cast[number];
    // A seat with a name goes by it, even on its own device.
    const name = { name: who.name, you: who.you && seat.unnamed };
    const mine = Boolean(connection.token(seat));
    const seated = number < room.seats.length;
    const notes = [
      !connection.alone && number === room.host && say("sitter.host"),
      !(connection.alone && room.game) && mine && say("sitter.mine"),
      seat.bot && say("sitter.bot"),
      seat.guest && say("finish.guest"),
      !seated && say("sitter.waiting"),
      seat.away && !mine && say("sitter.away"),
      seat.stand_in && seated && say("sitter.stand_in"),
    ];
    const label = el(
      "span",
      {},
      el("bdi", {}, seat.unnamed ? who.name : called(seat.name)),
      el("small", { class: "muted" }, notes.filter(Boolean).join(" · ")),
    );
    /** @param {string} picture @param {"more" | "up" | "remove"} kind @param {() => unknown} action */
    const button = (picture, kind, action, more = {}) =>
      iconButton(picture, say(`sitter.${kind}`, { name }), action, {
        "data-key": `${kind}-${seat.id}`,
        ...more,
      });
    const actions = actionsFor(connection, room, seat, name);
    const showing = room.game !== null || unfolded === seat.id || mayVouch(connection, seat);
    const unfold = () => {
      unfolded = showing ? null : seat.id;
      drawSeats(list, connection, connection.room ?? room);
    };
    const leads = connection.has("leads");
    const arranging = [
      !room.game &&
        seated &&
        number > 0 &&
        leads &&
        button("up", "up", () => moveUp(connection, room, number)),
      (!room.game || !seated) &&
        (mine || leads) &&
        button("close", "remove", () => connection.ask("DELETE", `/seats/${seat.id}`, undefined, seat)),
    ];
    const controls = [...actions, ...arranging].filter(Boolean);
    return el(
      "li",
      { "data-seat": seated && number, class: showing && controls.length > 0 && "unfolded" },
      seated ? creature(creatures(room)[number]) : icon("person"),
      label,
      !room.game &&
        !mayVouch(connection, seat) &&
        controls.length > 0 &&
        button("more", "more", unfold, { "aria-expanded": `${showing}` }),
      showing && controls.length > 0 && el("span", { class: "actions" }, ...controls),
    );
  });
  refill(list, ...rows);
}

/** @param {Connection} connection @param {PublicSeat} seat */
function mayVouch(connection, seat) {
  return seat.guest && connection.device.member && !connection.token(seat);
}

/** @param {Connection} connection @param {PublicRoom} room @param {PublicSeat} seat @param {import("../../shared/scripts/words.js").Who} name */
function actionsFor(connection, room, seat, name) {
  /** @param {"rename" | "move_device" | "give_back" | "call_stand_in" | "end_stand_in" | "make_host" | "vouch"} kind @param {() => unknown} onclick */
  const action = (kind, onclick) => {
    const text = say(`sitter.${kind}`);
    const label = say("sitter.action", { action: text, name });
    return el(
      "button",
      { class: "small", "data-key": `${kind}-${seat.id}`, "aria-label": label, onclick },
      text,
    );
  };
  if (seat.bot) return [];
  const path = `/seats/${seat.id}`;
  const mine = Boolean(connection.token(seat));
  const hosts = connection.has("hosts");
  const mayChange = mine || connection.has("leads");
  const playing = room.game?.over === false && room.seats.includes(seat);
  const mayCall = mayChange || (seat.replaceable && connection.mine.length > 0);
  return [
    mayVouch(connection, seat) && action("vouch", () => connection.ask("POST", `${path}/vouch`)),
    !room.game && mayChange && action("rename", () => rename(connection, seat)),
    (mine || hosts) && action(mine ? "move_device" : "give_back", () => offerPass(connection, seat, name)),
    playing &&
      !seat.stand_in &&
      !room.settings.take_your_time &&
      mayCall &&
      !connection.alone &&
      action("call_stand_in", () => callStandIn(connection, seat)),
    playing &&
      seat.stand_in &&
      mayChange &&
      action("end_stand_in", () => connection.ask("DELETE", `${path}/stand-in`, undefined, seat)),
    hosts &&
      !seat.hosts &&
      !connection.alone &&
      action("make_host", () => connection.ask("POST", `${path}/host`)),
  ].filter((button) => button !== false);
}

/** @param {Connection} connection @param {PublicSeat} seat */
export function callStandIn(connection, seat) {
  if (connection.room?.practice || confirm(say("menu.stand_in", { player: connection.who(seat.id) })))
    connection.ask("PUT", `/seats/${seat.id}/stand-in`, undefined, seat);
}

/** End the stand-ins of this device's seats. @param {Connection} connection */
export function comeBack(connection) {
  for (const seat of connection.mine.filter((each) => each.stand_in))
    connection.ask("DELETE", `/seats/${seat.id}/stand-in`, undefined, seat);
}

/** @param {Connection} connection @param {PublicRoom} room @param {number} number */
function moveUp(connection, room, number) {
  const ids = room.seats.map((seat) => seat.id);
  ids.splice(number - 1, 0, ...ids.splice(number, 1));
  connection.ask("PUT", "/order", { ids });
}

/** @param {Connection} connection @param {PublicSeat} seat */
function rename(connection, seat) {
  const name = prompt(say("sitter.new_name"), seat.unnamed ? "" : seat.name);
  if (name) connection.ask("PATCH", `/seats/${seat.id}`, { name }, seat);
}
