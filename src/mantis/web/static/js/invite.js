// Getting people to the table: its link, and passes that move a seat.
import { byId, el, fill, svg } from "./dom.js";

/** @import { Connection } from "./connection.js" */
/** @import { QrDrawing } from "./types.js" */

/** @param {QrDrawing} qr @param {string} label */
function qrCode({ size, path }, label) {
  const attributes = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return svg("svg", attributes, svg("path", { d: path }));
}

/** @param {string} link */
function address(link) {
  return el("p", { class: "address" }, el("a", { href: link }, link.replace(/^https?:\/\//, "")));
}

/** @param {Connection} connection */
export async function drawInvites(connection) {
  const invite = await connection.ask("GET", "/invite");
  if (!invite) return;
  for (const holder of document.querySelectorAll(".invite-link")) {
    if (invite.link) fill(holder, qrCode(invite.qr, "QR code of this table's link"), address(invite.link));
    else fill(holder, byId("no-lan").content.cloneNode(true));
  }
}

/** @param {Connection} connection @param {number} number */
export async function offerPass(connection, number) {
  const seat = connection.room?.seats[number];
  const as = connection.token(number) ? number : undefined;
  const offer = seat && (await connection.ask("POST", `/seats/${seat.id}/pass`, undefined, as));
  if (!offer) return;
  fill(
    byId("pass-body"),
    el("p", {}, "Scan this on the device that should play as ", el("bdi", {}, seat.name), "."),
    qrCode(offer.qr, "QR code of the seat pass"),
    address(offer.link),
    el("p", {}, `Or join table ${connection.code} there, choose “I have a seat pass” and type:`),
    el("p", { class: "big-code" }, offer.seat_pass),
    el("p", { class: "muted" }, `It works once, within ${offer.seconds / 60} minutes.`),
  );
  byId("pass").dataset.tenure = `${seat.id}:${seat.tenure}`;
  byId("pass").showModal();
}

/** The pass has done its job once its seat has changed hands. @param {Connection} connection */
export function closeUsedPass({ room }) {
  if (!room?.seats.some((seat) => `${seat.id}:${seat.tenure}` === byId("pass").dataset.tenure))
    byId("pass").close();
}
