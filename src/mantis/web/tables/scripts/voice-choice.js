// Which of the browser's voices may speak. It is told children's names, so it must be on the device.
import { LOCALE } from "../../shared/scripts/words.js";

/** Apple's joke and robot voices, by their identifiers and English names. */
const NOVELTIES = `albert bad.?news bahh bells boing bubbles cellos deranged eddy flo fred good.?news grandma
  grandpa hysterical jacques jester junior kathy organ pipe.?organ princess ralph reed rocko sandy shelley
  superstar trinoids whisper wobble zarvox`;
const NOVELTY = new RegExp(`(^|com\\.apple\\..*\\.)(${NOVELTIES.split(/\s+/).join("|")})\\b`, "i");
/** Apple's ordinary American voices. These names are the same in every language. */
const ORDINARY = /^(Aaron|Alex|Allison|Ava|Evan|Joelle|Nathan|Nicky|Noelle|Samantha|Susan|Tom|Zoe)\b/;

/**
 * Chrome on Android writes `en_US`, and Firefox there `eng-USA` or `deu-DEU-f00`.
 * @param {string} tag
 */
function partsOf(tag) {
  const [, language = "und", region = ""] = /^([a-z]{2,3})(?:[-_]([a-z]{2,3}))?(?![a-z])/i.exec(tag) ?? [];
  return { language: new Intl.Locale(language).language, region: region.toUpperCase() };
}

/** As the web writes it. @param {SpeechSynthesisVoice} voice */
export function tagOf(voice) {
  const { language, region } = partsOf(voice.lang);
  return region.length === 2 ? `${language}-${region}` : language;
}

/** @param {SpeechSynthesisVoice[]} voices */
function withoutNovelties(voices) {
  // Chrome gives a voice's name for its identifier, and a Mac translates the jokes' names. They are all
  // American, and some keep their names, which shows that the others are there.
  const disguised = voices.some(({ name, voiceURI }) => name === voiceURI && NOVELTY.test(name));
  return voices.filter((voice) => {
    // eSpeak's whispers and robots are called "English+croak" and so on.
    if (NOVELTY.test(voice.voiceURI) || voice.name.includes("+")) return false;
    return !disguised || tagOf(voice) !== "en-US" || ORDINARY.test(voice.name);
  });
}

/** A region's three letters nearly always hold its two: MEX and MX. @param {SpeechSynthesisVoice} voice */
function hasReadersAccent(voice) {
  const { language, region } = partsOf(voice.lang);
  const regions = [region.slice(0, 2), region[0] + region[2]];
  return regions.some((each) => navigator.languages.includes(`${language}-${each}`));
}

/** @returns {SpeechSynthesisVoice | undefined} */
export function bestVoice() {
  const { language } = partsOf(LOCALE);
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 2 * Number(hasReadersAccent(voice)) + Number(voice.default);
  return withoutNovelties(window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && partsOf(voice.lang).language === language)
    .sort((a, b) => merit(b) - merit(a))[0];
}
