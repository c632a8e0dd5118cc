// The page's sentences, in the reader's language.

import { redraw } from "../ui/dom.js";

const root = document.documentElement;
/** @type {Set<string>} */
const bundles = new Set();
/** @type {Record<string, string|Record<string, string>>} A sentence, or its plural forms. */
let texts = {};
let wording = "";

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
 * @param {Record<string, string|number>} [values] `n` also picks the plural form.
 * @param {string} [otherwise] For a key that may be missing.
 */
export function t(key, values = {}, otherwise) {
  let text = texts[`${key}@${wording}`] ?? texts[key] ?? otherwise;
  if (text === undefined) console.error(`No text for ${key}`);
  if (typeof text === "object") {
    text = text[new Intl.PluralRules(root.lang).select(Number(values.n))] ?? text.other;
  }
  return (text ?? key).replace(/{(\w+)}/g, (whole, name) => isolated(`${values[name] ?? whole}`));
}

/** @type {(key: string, player: {name: string}) => string} A sentence with a name in it. */
export const about = (key, { name }) => t(key, { name });

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(root.lang).format(items.map(isolated));

/** @param {string} text */
const isRightToLeft = (text) => /[\u0590-\u08ff]/.test(text);

/** @param {string} text A name in the other direction would pull nearby punctuation along. */
const isolated = (text) =>
  isRightToLeft(text) || root.dir === "rtl" ? `\u2068${text}\u2069` : text;
