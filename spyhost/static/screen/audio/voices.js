// Which voice the narrator takes, and which words it is given.

// A Mac lists its joke voices and its robotic ones among the rest, and Safari marks all as default.
// Safari gives each one's identifier, and other browsers only its name.
const NOVELTY_ID = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
const NOVELTY_NAMES = (
  "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,Grandma,Grandpa," +
  "Jacques,Jester,Junior,Kathy,Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper," +
  "Wobble,Zarvox"
).split(",");
const CANTONESE = /^zh-(HK|MO)/;
// Voices read these out by name. The last four join emoji, or mark a name's direction.
const SIGNS = /[\p{So}\p{Extended_Pictographic}\p{Emoji_Modifier}]|\u200d|\ufe0f|\u2068|\u2069/gu;

/** @param {SpeechSynthesisVoice} voice Android writes `en_GB`. */
const languageOf = (voice) => voice.lang.replace("_", "-");

/**
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} lang The page's.
 * @param {string} browserLang Gives the region if the page's has none.
 * @returns {SpeechSynthesisVoice|undefined}
 */
export function bestVoice(voices, lang, browserLang) {
  const [language, region] = lang.split("-");
  const wanted = lang === "zh" ? "zh-CN" : region ? lang : browserLang;
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} The most important first. */
  const preferences = [
    (voice) => !CANTONESE.test(languageOf(voice)),
    ({ voiceURI }) => !NOVELTY_ID.test(voiceURI),
    ({ name }) => !NOVELTY_NAMES.some((each) => name === each || name?.startsWith(`${each} (`)),
    (voice) => languageOf(voice) === wanted,
    (voice) => voice.default,
    ({ name }) => name === "Samantha", // A Mac may translate the names of its joke voices.
  ];
  return preferences.reduce(
    (left, preference) => (left.some(preference) ? left.filter(preference) : left),
    voices.filter((each) => each.localService && languageOf(each).split("-")[0] === language),
  )[0];
}

/** @param {Element} element */
export const wordsOf = (element) =>
  [...element.childNodes]
    .map((node) => node.textContent)
    .join(" ")
    .replace(SIGNS, "")
    .replace(/\s+/g, " ")
    .trim();
