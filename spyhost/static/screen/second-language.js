// A second language on the big screen, for headlines and the names of pictures.
//
// Scenes do not know of it. While a page is drawn, each sentence is noted with what it was made
// from, so that it can be made again in the other language.

import { reconnect } from "../shared/net/link.js";
import { recall, remember } from "../shared/storage.js";
import { table } from "../shared/table.js";
import { withPicture } from "../shared/text/round-sentences.js";
import {
  isRightToLeft,
  languages,
  listenToSentences,
  sentenceIn,
  t,
  textFiles,
} from "../shared/text/text.js";
import { select } from "../shared/ui/forms.js";
import { h, redraw } from "../shared/ui/dom.js";

/** @import {Texts, Values} from "../shared/text/text.js" */
/** @import {Markup} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */
/** @typedef {{language: string, texts: Texts}} Loaded */

const NONE = "none";
/** Placeholders that hold what somebody typed, which may look like a sentence. */
const PEOPLES_TEXT = ["name", "guess", "clue", "word", "text"];
const root = document.documentElement;
const storageKey = location.pathname.endsWith("/host")
  ? "second_language"
  : "display_second_language";

/** @type {Loaded|null} */
let loaded = null;
/** @type {Map<string, {source: string|string[], values: Values}>} A key, or a list's items. */
const madeFrom = new Map();

/** A display follows the host's page in the same browser, until it has a choice of its own. */
const choice = () => recall(storageKey) ?? recall("second_language");

/** @returns {string|undefined} */
export const secondLanguage = () => Object.keys(languages).find((code) => code === choice());

const onShow = () => (loaded?.language === root.lang ? null : loaded);

/** If the server cannot be reached, the next greeting tries again. */
export async function loadSecondLanguage() {
  const language = secondLanguage();
  if (language === loaded?.language) return;
  const files = language ? textFiles(null, language) : [];
  const parts = await Promise.all(files.map((file) => import(`../${file}`))).catch(() => null);
  if (!parts || language !== secondLanguage()) return;
  const texts = Object.assign({}, ...parts.map((part) => part.default));
  loaded = language ? { language, texts } : null;
  redraw();
}

/** Call it before each drawing of the page. */
export function noteSentencesAfresh() {
  madeFrom.clear();
  root.toggleAttribute("data-two-languages", !!onShow());
  listenToSentences(onShow() && ((text, source, values) => madeFrom.set(text, { source, values })));
}

/** @param {string} text Keeps its direction apart from that of the words around it. */
const isolated = (text) => `\u2068${text}\u2069`;

/** @type {(text: string, second: Loaded) => string} What is no sentence stays as it is. */
function translated(text, second) {
  const made = madeFrom.get(text);
  if (!made || table.view?.players.some(({ name }) => name === text)) return text;
  /** @param {string} part A sentence may be nothing but its part. */
  const inside = (part) => isolated(part === text ? part : translated(part, second));
  if (Array.isArray(made.source))
    return new Intl.ListFormat(second.language).format(made.source.map(inside));
  const values = Object.entries(made.values).map(([name, value]) => {
    if (typeof value !== "string" || name === "n") return [name, value];
    return [name, PEOPLES_TEXT.includes(name) ? isolated(value) : inside(value)];
  });
  return sentenceIn(second.texts, second.language, made.source, Object.fromEntries(values), text);
}

/** @param {string} text One of a finished game's words, with or without its picture. */
function nameOfThePicture(text) {
  const { words, second_words: others } = table.view?.you ?? {};
  if (!words || !others) return null;
  const side = /** @type {const} */ (["civilian", "spy"]).find((each) =>
    [words[each], withPicture(words[each], words[`${each}_picture`])].includes(text),
  );
  return side && others[side];
}

/**
 * The same in the second language, if there is one and it reads differently.
 * @param {...Markup} parts Sentences made during this drawing, or a picture's name.
 * @returns {Markup}
 */
export function secondLine(...parts) {
  const second = onShow();
  if (!second) return null;
  /** @param {string} text */
  const plain = (text) => text.replace(/[\u2068\u2069]/g, "");
  const others = parts.flatMap((part) => {
    if (typeof part !== "string") return [];
    const other = nameOfThePicture(part) ?? translated(part, second);
    return plain(other) === plain(part) ? [] : [other];
  });
  const dir = isRightToLeft(languages[second.language]) ? "rtl" : "ltr";
  const text = h("bdi", { dir }, others.join(" "));
  return others.length > 0 && h("span.second", { lang: second.language }, text);
}

/** @param {string} language */
async function choose(language) {
  remember(storageKey, language);
  await loadSecondLanguage();
  reconnect(); // The server names pictures in the languages of the greeting.
}

/** @param {View} view Those of the seated phones that the screen is not in, the most used first. */
const suggested = (view) => view.you.phone_languages?.filter((code) => code !== root.lang) ?? [];

/** @param {View} view */
export function secondLanguageSwitch(view) {
  const first = suggested(view);
  const rest = Object.keys(languages).filter((code) => code !== root.lang && !first.includes(code));
  /** @type {[string, string][]} */
  const options = [[NONE, t("second_language.none")]];
  for (const code of first)
    options.push([code, t("second_language.on_phones", { language: languages[code] })]);
  for (const code of rest) options.push([code, languages[code]]);
  const current = options.find(([code]) => code === choice())?.[0] ?? NONE;
  return select(t("second_language"), options, current, choose);
}

/** @type {(view: View) => Markup} One tap in the lobby, for a screen that has never had a choice. */
export function secondLanguageOffer(view) {
  const [code] = suggested(view);
  if (!code || choice() || view.phase !== "lobby") return null;
  const props = { title: t("second_language"), onclick: () => choose(code) };
  return h("button.offer", props, "+ ", h("bdi", { lang: code }, languages[code]));
}
