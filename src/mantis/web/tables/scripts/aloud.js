// The switch that has a page speak.
import { byId, toast } from "../../shared/scripts/dom.js";
import { recall, remember } from "../../shared/scripts/memory.js";
import { say } from "../../shared/scripts/words.js";
import { Voice } from "./voice.js";

/** @import { Saying } from "./voice.js" */

const button = byId("aloud");
export const voice = new Voice(refresh);
/** What somebody who starts to listen now needs to hear. @type {Saying[]} */
let standing = [];
let wasOn = false;
let tapped = false;

const isOn = () => Boolean(voice.chosen) && recall("aloud", false);
/** Browsers refuse to speak on a page that nobody has tapped. */
const needsTap = () => isOn() && voice.works === false && !tapped;

/**
 * @param {Saying[]} now how things stand, for somebody who starts to listen later
 * @param {Saying[]} sayings for somebody who has been listening
 * @returns {boolean} whether they will be heard, so that a screen reader must be left out
 */
export function sayAloud(now, sayings = now) {
  standing = now;
  if (!isOn() || document.hidden) return false;
  voice.say(sayings);
  return voice.works !== false;
}

/** Dropped if it would have to wait long. @param {string} text */
export const sayAside = (text) => sayAloud(standing, [{ text, patience: 1500 }]);

export const sayAgain = () => voice.startOver(isOn() && !document.hidden ? standing : []);

function refresh() {
  button.setAttribute("aria-checked", `${isOn()}`);
  button.classList.toggle("needs-tap", needsTap());
  if (wasOn === isOn()) return;
  wasOn = isOn();
  voice.startOver(wasOn && !document.hidden ? standing : []);
}

function toggle() {
  const wanted = !isOn();
  voice.choose();
  if (voice.chosen) remember("aloud", wanted);
  else toast(say("speech.no_voice"));
}

addEventListener("click", ({ target }) => {
  const switched = target instanceof Node && button.contains(target) && !needsTap();
  const first = !tapped;
  tapped = true;
  if (switched) toggle();
  else if (first && isOn() && !voice.works) voice.startOver(standing);
  refresh();
});
addEventListener("storage", refresh);
addEventListener("pagehide", () => voice.hush());
addEventListener("visibilitychange", sayAgain);
refresh();
