// Getting people to the table: its link, and passes that move a seat.
import { attempt } from "../../shared/scripts/api.js";
import { closeDialogs, openDialog } from "../../shared/scripts/dialogs.js";
import { byId, el, fill, svg, toast, within } from "../../shared/scripts/dom.js";
import { say } from "../../shared/scripts/words.js";

/** @import { Invitation, PublicSeat, QrDrawing, SeatPass } from "api" */
/** @import { Connection } from "./connection.js" */

/**
 * The address is text and no link: a tap on a pass would take the seat that it is meant to give away.
 * @param {Element} holder @param {string} link @param {QrDrawing} qr @param {string} label
 */
function drawLink(holder, link, { size, path }, label) {
  const attributes = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  const address = el("p", { class: "address" }, link.replace(/^https?:\/\//, ""));
  fill(within(holder, ".link", HTMLElement), svg("svg", attributes, svg("path", { d: path })), address);
  for (const sharing of holder.querySelectorAll(".sharing")) sharing.setAttribute("data-link", link);
}

/** Asked afresh each time, since phones may have been let in meanwhile. @param {Connection} connection */
export async function drawInvites(connection) {
  /** @type {Invitation | undefined} */
  const invitation = await attempt(
    () => connection.send("GET", "/invite"),
    () => {},
  );
  if (!invitation) return;
  const { link, qr } = invitation;
  for (const holder of document.querySelectorAll(".invitation")) {
    within(holder, ".reachable", HTMLElement).hidden = !link;
    within(holder, ".notice", HTMLElement).hidden = Boolean(link);
    if (link && qr) drawLink(holder, link, qr, say("invite.qr"));
  }
}

/** Back from letting phones in or out, one sees what that did. @param {Connection} connection */
export async function showInvitation(connection) {
  await drawInvites(connection);
  if (connection.room?.game) openDialog("people");
  else byId("lobby-invite").scrollIntoView({ block: "nearest" });
}

/** @param {Connection} connection @param {PublicSeat} seat @param {import("../../shared/scripts/words.js").Who} name */
export async function offerPass(connection, seat, name) {
  /** @type {SeatPass | undefined} */
  const offer = await connection.ask("POST", `/seats/${seat.id}/pass`, undefined, seat);
  if (!offer) return;
  fill(byId("pass-for"), say("invite.pass_for", { name }));
  drawLink(byId("pass"), offer.link, offer.qr, say("invite.pass_qr"));
  fill(byId("pass-code"), offer.seat_pass);
  fill(byId("pass-lasts"), say("invite.pass_lasts", { count: offer.seconds / 60 }));
  byId("pass").dataset.tenure = `${seat.id}:${seat.tenure}`;
  openDialog("pass");
}

/** The pass has done its job once its seat has changed hands. @param {Connection} connection */
export function closeUsedPass({ everyone }) {
  if (!everyone.some((seat) => `${seat.id}:${seat.tenure}` === byId("pass").dataset.tenure))
    closeDialogs("pass");
}

/** @param {Connection} connection @param {string} pass */
export async function claim(connection, pass) {
  const seated = await attempt(() => connection.takeSeat("/claims", { seat_pass: pass }));
  if (!seated) return;
  closeDialogs("claim", "people");
  const seat = connection.everyone.find(({ id }) => id === seated.id);
  if (seat) toast(say("news.arrived", { name: { name: seat.name, you: false }, unnamed: seat.unnamed }));
}
