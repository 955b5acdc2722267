// Whose stickers are whose. A pocket tells its people apart by their creatures, and the first person's
// seat is that of whoever is picked.
import { peopleHere, personWith } from "./carrying.js";
import { stickersIn } from "./twin/stickers.js";

/** @import { Creature, Shelf, Table } from "./shelf.js" */

const UNPICKED = "";

/** @param {Shelf} shelf */
export const creatureOf = (shelf) => shelf.creature ?? peopleHere()[0]?.creature ?? null;

/** With those that the server has told of. @param {Shelf} shelf */
export function albumOf(shelf, creature = creatureOf(shelf)) {
  return [...(shelf.albums[creature ?? UNPICKED] ?? []), ...(personWith(creature)?.stickers ?? [])];
}

/** The first creature to be picked gets what was won before. @param {Shelf} shelf @param {NonNullable<Creature>} creature */
export function pick(shelf, creature) {
  const { [UNPICKED]: earlier = [], ...albums } = shelf.albums;
  return { ...shelf, creature, albums: { ...albums, [creature]: [...(albums[creature] ?? []), ...earlier] } };
}

/** @param {Table} table */
export const ownSeat = ({ room }) => room.seats.findIndex(({ bot }) => !bot);

/** @param {Shelf} shelf @param {Table} table */
export const playerAt = (shelf, table) => table.room.seats[ownSeat(table)]?.creature ?? creatureOf(shelf);

/** @param {Shelf} shelf @param {Table} table whose game has just ended @returns {Shelf} */
export function award(shelf, table) {
  const { record, asked_coach } = table.room;
  const creature = playerAt(shelf, table);
  const earned = record ? stickersIn(record, ownSeat(table), asked_coach) : [];
  const won = earned.filter((name) => !albumOf(shelf, creature).includes(name));
  const owner = creature ?? UNPICKED;
  const albums = { ...shelf.albums, [owner]: [...new Set([...(shelf.albums[owner] ?? []), ...earned])] };
  return { ...shelf, albums, table: { ...table, won } };
}
