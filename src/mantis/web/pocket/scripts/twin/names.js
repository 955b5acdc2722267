// The twin of mantis.core.names: how names are tidied, and when two are the same.
import { Refused } from "./refused.js";

const LONGEST = 40;
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\s\u2800\ufff9-\ufffc]/gu;

/** Equal for names that a person would read as one. @param {string} name */
const keyOf = (name) =>
  name
    .replace(/[`´ʹʻʼʽ‘’‛′]/g, "'")
    .normalize("NFKC")
    .toLowerCase()
    .toUpperCase()
    .replace(UNSEEN, "")
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/İ/g, "I");

/** @param {string} name @param {string[]} taken */
export const isTaken = (name, taken) => taken.map(keyOf).includes(keyOf(name));

/** @param {string} typed */
export function cleanName(typed) {
  const name = typed.replace(INVISIBLE, "").replace(/\s+/g, " ").trim().normalize("NFC");
  if ([...name].length > LONGEST) throw new Refused("name.too_long", { name, count: LONGEST });
  if (/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(name)) throw new Refused("name.control_character", { name });
  if (!keyOf(name)) throw new Refused("name.blank");
  return name;
}

/** `wanted`, numbered if somebody already has it. @param {string} wanted @param {string[]} taken */
export function freeName(wanted, taken) {
  let name = wanted;
  for (let number = 2; isTaken(name, taken); number++) name = `${wanted} ${number}`;
  return name;
}
