// The browser's voice, one line at a time. Nothing ever waits for it, and it is trusted to report nothing.
import { bestVoice, tagOf } from "./voice-choice.js";

/**
 * `patience` is how many milliseconds a line may wait for its turn. A `cue` is true only until the next move.
 * @typedef {{text: string, patience?: number, cue?: boolean}} Saying
 */

const REFUSED_AFTER_MS = 1000;
/** Far slower than any voice. Chrome may never say that a line has ended. */
const [LONGEST_MS, LONGEST_MS_A_LETTER] = [2500, 110];
/** Chrome loses a line that comes straight after a cancelled one. */
const BREATH_MS = 100;
/** A line of so few letters is better finished than cut off. */
const SHORT = 24;

export class Voice {
  /** @type {SpeechSynthesisVoice | undefined} */
  chosen = bestVoice();
  /** Whether the last line was heard; null before the first. @type {boolean | null} */
  works = null;
  /** @type {(Saying & {since: number})[]} */
  #waiting = [];
  /** Chrome sends no events for an utterance that nobody holds. @type {(Saying & {utterance: SpeechSynthesisUtterance}) | null} */
  #current = null;
  /** @type {number[]} */
  #timers = [];

  /** @param {() => void} onChange of `chosen` or `works` */
  constructor(onChange) {
    this.onChange = onChange;
    if (!window.speechSynthesis) return;
    // Older browsers: Safari 15 has no such event, so look once more.
    speechSynthesis.onvoiceschanged = () => this.choose();
    setTimeout(() => this.choose(), 1000);
  }

  /** Voices can arrive at any time. */
  choose() {
    this.chosen = bestVoice();
    this.onChange();
  }

  /** @param {Saying[]} sayings */
  say(sayings) {
    this.#waiting.push(...sayings.map((saying) => ({ ...saying, since: performance.now() })));
    if (!this.#timers.length) this.#next();
  }

  /** Speaks within the call, which is what iOS asks of a tap. @param {Saying[]} sayings */
  startOver(sayings) {
    this.hush();
    this.#release();
    this.say(sayings);
  }

  hush() {
    this.#waiting = [];
    if (this.#current) this.#cut();
  }

  /** @param {boolean} newsToo whether to drop all that waits, and not only the cues */
  moveOn(newsToo) {
    this.#waiting = this.#waiting.filter(({ cue }) => !cue && !newsToo);
    if (this.#current?.cue && this.#current.text.length > SHORT) this.#cut();
  }

  #next() {
    this.#release();
    const now = performance.now();
    this.#waiting = this.#waiting.filter(({ since, patience = Infinity }) => now - since <= patience);
    const saying = this.#waiting.shift();
    // With none named, the browser would use its own choice, which may be online.
    if (!saying || !this.chosen) return;
    const utterance = new SpeechSynthesisUtterance(saying.text);
    Object.assign(utterance, { voice: this.chosen, lang: tagOf(this.chosen) });
    this.#current = { ...saying, utterance };
    let started = false;
    const giveUp = () => {
      this.#found(started);
      this.#cut();
    };
    utterance.onstart = () => {
      started = true;
      this.#found(true);
    };
    utterance.onend = () => this.#next();
    utterance.onerror = giveUp;
    // Before a tap, iOS ignores a line and says nothing of it.
    const check = () => started || speechSynthesis.speaking || speechSynthesis.pending || giveUp();
    this.#timers = [
      setTimeout(check, REFUSED_AFTER_MS),
      setTimeout(giveUp, LONGEST_MS + LONGEST_MS_A_LETTER * saying.text.length),
    ];
    speechSynthesis.speak(utterance);
  }

  #cut() {
    this.#release();
    speechSynthesis.cancel();
    this.#timers = [setTimeout(() => this.#next(), BREATH_MS)];
  }

  #release() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    if (this.#current) Object.assign(this.#current.utterance, { onstart: null, onend: null, onerror: null });
    this.#current = null;
  }

  /** @param {boolean} works */
  #found(works) {
    this.works = works;
    this.onChange();
  }
}
