// All that a page knows of where its rooms are. This is the server's side: the pocket edition has
// pocket/scripts/rooms.js in this file's place.
import { request } from "./api.js";
import { enter, heldSeats } from "./memory.js";
import { Socket } from "./socket.js";

/** @import { Opened, PublicRoom } from "api" */

/**
 * @typedef {object} Rooms
 * @property {typeof request} request a command, as the protocol names it
 * @property {(opened: Opened) => void} enter goes to a table that was just opened
 * @property {(code: string) => import("./memory.js").Held[]} held this device's seats
 * @property {(follower: Follower) => Line} follow
 * @property {(code: string) => Promise<string>} prizes the markup of progress/templates/prizes.html
 */

/**
 * Whoever is told of each change to a room.
 * @typedef {object} Follower
 * @property {string} code
 * @property {PublicRoom | null} room
 * @property {string[]} tokens
 * @property {(room: PublicRoom) => void} receive
 * @property {(state: "online" | "offline") => void} onState
 * @property {() => Promise<void>} catchUp
 */

/** @typedef {{turn: number, target: number, round: number}} Move */

/**
 * @typedef {object} Line
 * @property {(move: Move, token: string) => Promise<boolean>} move false if it must be sent as a command
 * @property {() => void} hello after this device's seats have changed
 * @property {() => void} signOfLife
 * @property {() => void} close
 */

/** @type {Rooms} */
export const rooms = {
  request,
  enter,
  held: heldSeats,
  follow: (follower) => new Socket(follower),
  prizes: (code) => fetch(`/t/${code}/prizes`).then((response) => (response.ok ? response.text() : "")),
};
