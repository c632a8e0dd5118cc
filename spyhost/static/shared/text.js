// The page's sentences, in the reader's language.

import { redraw } from "./dom.js";

const root = document.documentElement;
const bundles = new Set();
let texts = {};

/** @type {Record<string, string>} Each language's code, and its own name for itself. */
export const languages = JSON.parse(root.dataset.languages);

/**
 * Load a bundle of text. Every bundle loaded so far then follows `language`.
 * @param {string|null} bundle
 * @param {string|null} [language]
 */
export async function loadText(bundle, language) {
  if (bundle) bundles.add(bundle);
  const code = language in languages ? language : root.lang;
  const parts = await Promise.all([...bundles].map((name) => import(`../text/${name}/${code}.js`)));
  texts = Object.assign({}, texts, ...parts.map((part) => part.default));
  root.lang = code;
  redraw();
}

/**
 * @param {string} key
 * @param {Record<string, string|number>} [values] `n` also picks the plural form.
 * @param {string} [otherwise] For a key that may be missing.
 * @returns {string}
 */
export function t(key, values = {}, otherwise) {
  let text = texts[key] ?? otherwise;
  if (text === undefined) console.error(`No text for ${key}`);
  if (text?.other) text = text[new Intl.PluralRules(root.lang).select(values.n)] ?? text.other;
  return (text ?? key).replace(/{(\w+)}/g, (whole, name) => isolated(`${values[name] ?? whole}`));
}

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(root.lang).format(items.map(isolated));

// A name written right to left would otherwise pull the punctuation around it along.
const isolated = (text) => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);
