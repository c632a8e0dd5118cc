// Loads a part of the page when it is first needed: its script, its style sheet and its text.
//
// A browser never retries an import that has failed. So the files are first fetched into its
// cache, for as long as that takes, and only then imported.

import { loadText, textFiles } from "../shared/text/text.js";
import { redraw } from "../shared/ui/dom.js";
import { explain } from "../shared/ui/overlays.js";

const RETRY_MS = 500;
// After a screen lock, each try may use up one dead connection. The long one is for slow Wi-Fi.
const TIMEOUTS_MS = [1000, 1000, 2000, 1000, 1000, 1000, 8000];
/** @type {Set<string>} */
const cached = new Set();

/** @param {string} file Its path in `static/`. */
const urlOf = (file) => new URL(`../${file}`, import.meta.url);

/** @type {(file: string, isQuiet?: boolean) => Promise<void>} */
export async function fetchIntoCache(file, isQuiet) {
  for (let tries = 0; !cached.has(file); tries++) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), TIMEOUTS_MS[tries % TIMEOUTS_MS.length]);
    try {
      const response = await fetch(urlOf(file), { signal: giveUp.signal });
      // The laptop now runs another release, which has none of this page's files.
      if (response.status === 404) location.reload();
      await response.arrayBuffer();
      if (response.ok) cached.add(file);
    } catch {
      const looksOffline = tries === 2 || (!tries && !giveUp.signal.aborted);
      if (looksOffline && !isQuiet) explain({ code: "offline" });
    }
    clearTimeout(timer);
    if (!cached.has(file)) await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

/** @param {string} file */
const addStyleSheet = (file) =>
  new Promise((onload) => {
    const props = { rel: "stylesheet", href: urlOf(file), onload, onerror: onload };
    document.head.append(Object.assign(document.createElement("link"), props));
  });

/**
 * A function that starts the download when it is first called, and gives null until that is done.
 * @template Part
 * @param {string} name The path in `static/` of the module that `importIt` imports, less `.js`.
 * @param {() => Promise<Part>} importIt
 * @param {{isQuiet?: boolean}} [options] A part that is fetched ahead of need reports no failure.
 */
export function lazy(name, importIt, { isQuiet } = {}) {
  /** @type {Part|null} */
  let part = null;
  /** @type {Promise<void>|undefined} */
  let loading;
  async function load() {
    const files = [`${name}.js`, `${name}.css`, ...textFiles(name)];
    await Promise.all(files.map((file) => fetchIntoCache(file, isQuiet)));
    await loadText(name);
    await addStyleSheet(`${name}.css`);
    part = await importIt();
    redraw();
  }
  return () => {
    loading ??= load();
    return part;
  };
}
