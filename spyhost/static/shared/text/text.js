// The page's sentences, in the reader's language.

import { redraw } from "../ui/dom.js";

/**
 * @typedef {Record<string, string|Record<string, string>>} Texts A sentence, or its plural forms.
 * @typedef {Record<string, string|number>} Values
 * @typedef {(text: string, source: string|string[], values: Values) => unknown} Listener
 */

const root = document.documentElement;
/** @type {Set<string>} */
const bundles = new Set();
/** @type {Texts} */
let texts = {};
let wording = "";
/** @type {Listener|null} */
let listener;

/** @param {Listener|null} listen It is told each sentence's key, and each list's items. */
export const listenToSentences = (listen) => (listener = listen);

/** @param {string} name Where a sentence has a form such as `key@imposter`, that is then said. */
export const useWording = (name) => (wording = name);

/** @type {Record<string, string>} Each language's code, and its own name for itself. */
export const languages = JSON.parse(root.dataset.languages ?? "{}");

/** @param {string|null} [language] */
const known = (language) => (language && language in languages ? language : root.lang);

/** @type {(bundle: string|null, language?: string|null) => string[]} What `loadText` needs. */
export const textFiles = (bundle, language) =>
  [...bundles, ...(bundle ? [bundle] : [])].map((name) => `text/${name}/${known(language)}.js`);

/**
 * Load a bundle of text. Every bundle loaded so far then follows `language`.
 * @param {string|null} bundle
 * @param {string|null} [language]
 */
export async function loadText(bundle, language) {
  const parts = await Promise.all(textFiles(bundle, language).map((file) => import(`../${file}`)));
  if (bundle) bundles.add(bundle);
  texts = Object.assign({}, texts, ...parts.map((part) => part.default));
  root.lang = known(language);
  root.dir = isRightToLeft(languages[root.lang]) ? "rtl" : "ltr";
  document.querySelector(".not-loaded")?.remove();
  redraw();
}

/**
 * @param {string} key
 * @param {Values} [values] `n` also picks the plural form.
 * @param {string} [otherwise] For a key that may be missing.
 */
export function t(key, values = {}, otherwise) {
  const text = sentenceIn(texts, root.lang, key, values, otherwise);
  listener?.(text, key, values);
  return text;
}

/** @type {(from: Texts, language: string, key: string, values: Values, otherwise?: string) => string} */
export function sentenceIn(from, language, key, values, otherwise) {
  let text = from[`${key}@${wording}`] ?? from[key] ?? otherwise;
  if (text === undefined) console.error(`No text for ${key}`);
  if (typeof text === "object") {
    text = text[new Intl.PluralRules(language).select(Number(values.n))] ?? text.other;
  }
  return (text ?? key).replace(/{(\w+)}/g, (whole, name) => isolated(`${values[name] ?? whole}`));
}

/** @type {(key: string, player: {name: string}) => string} A sentence with a name in it. */
export const about = (key, { name }) => t(key, { name });

/** @param {string[]} items */
export function listOf(items) {
  const text = new Intl.ListFormat(root.lang).format(items.map(isolated));
  listener?.(text, items, {});
  return text;
}

/** @param {string} text */
export const isRightToLeft = (text) => /[\u0590-\u08ff]/.test(text);

/** @param {string} text A name in the other direction would pull nearby punctuation along. */
const isolated = (text) =>
  isRightToLeft(text) || root.dir === "rtl" ? `\u2068${text}\u2069` : text;
