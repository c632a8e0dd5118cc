// The parts of the page that a phone can do without until it has seen its word, or for good.
//
// A browser never retries an import that has failed. So the files are first fetched into its
// cache, for as long as that takes, and only then imported.

import { redraw } from "../shared/ui/dom.js";
import { reconnect } from "../shared/net/link.js";
import { remember } from "../shared/storage.js";
import { explain } from "../shared/ui/overlays.js";
import { languageSwitch } from "../shared/ui/forms.js";
import { table } from "../shared/table.js";
import { loadText, textFiles } from "../shared/text/text.js";

const RETRY_MS = 500;
// After a screen lock, each try may use up one dead connection. Now and then a slow one gets its time.
const PATIENCE_MS = [1000, 1000, 2000, 1000, 1000, 1000, 8000];
/** @type {Set<string>} */
const cached = new Set();

/** @type {(file: string, isAskedFor: boolean) => Promise<void>} */
async function cache(file, isAskedFor) {
  for (let tries = 0; !cached.has(file); tries++) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS[tries % PATIENCE_MS.length]);
    try {
      const response = await fetch(new URL(`../${file}`, import.meta.url), {
        signal: giveUp.signal,
      });
      // The laptop now runs another release, which has none of this page's files.
      if (response.status === 404) location.reload();
      await response.arrayBuffer();
      if (response.ok) cached.add(file);
    } catch {
      if (isAskedFor && (tries === 2 || (!tries && !giveUp.signal.aborted)))
        explain({ code: "offline" });
    }
    clearTimeout(timer);
    if (!cached.has(file)) await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

/** @type {(files: string[], bundle: string|null, isAskedFor: boolean, language?: string) => Promise<void>} */
async function load(files, bundle, isAskedFor, language) {
  const all = [...files, ...textFiles(bundle, language)];
  await Promise.all(all.map((file) => cache(file, isAskedFor)));
  await loadText(bundle, language);
}

/**
 * A part that is fetched when it is first asked for. Until it has arrived, the answer is null.
 * @template Part
 * @param {string[]} files
 * @param {string} bundle All the text that its modules can ask for, whatever else has arrived.
 * @param {() => Promise<Part>} importIt
 * @param {boolean} [isAskedFor] False for one that is fetched ahead of need, and may fail quietly.
 */
function whenNeeded(files, bundle, importIt, isAskedFor = true) {
  /** @type {Part|null} */
  let part = null;
  /** @type {Promise<void>|undefined} */
  let fetching;
  async function fetchIt() {
    await load(files, bundle, isAskedFor);
    await Promise.all(files.filter((file) => file.endsWith(".css")).map(addStyleSheet));
    part = await importIt();
    redraw();
  }
  return () => {
    fetching ??= fetchIt();
    return part;
  };
}

/** @param {string} file */
const addStyleSheet = (file) =>
  new Promise((onload) => {
    const href = new URL(`../${file}`, import.meta.url);
    const props = { rel: "stylesheet", href, onload, onerror: onload };
    document.head.append(Object.assign(document.createElement("link"), props));
  });

export const hosting = whenNeeded(
  ["phone/hosting.js", "controls/controls.css"],
  "controls",
  () => import("./hosting.js"),
);

const typingPart = whenNeeded(
  ["phone/typing.js", "phone/typing.css"],
  "typing",
  () => import("./typing.js"),
);
/** @param {import("../shared/wire.js").View} view Null too where clues are spoken. */
export const typing = (view) => (view.clue_style ? typingPart() : null);

const menu = whenNeeded(["phone/menu.js", "phone/menu.css"], "help", () => import("./menu.js"));

/** @typedef {"openRules"|"openMenu"|"addFriend"|"swap"} Opener */
/** @type {Opener|null} */
let wanted = null;

/** @param {Opener} opener Of several taps while it is fetched, only the last opens. */
export function openFromMenu(opener) {
  wanted = opener;
  openWhatIsWanted();
}

function openWhatIsWanted() {
  const opener = wanted;
  const part = opener && menu();
  if (!opener || !part) return;
  wanted = null;
  part[opener]();
}

document.addEventListener("drawn", openWhatIsWanted);

export const phoneLanguageSwitch = () =>
  languageSwitch(async (language) => {
    remember("language", language);
    await load([], null, true, language);
    if (table.view) reconnect(); // which tells the laptop, for the names of pictures
  });

const variantsPart = whenNeeded(["phone/variants.js"], "variants", () => import("./variants.js"));
/** @param {import("../shared/wire.js").View} view Undefined in the usual game, null while it loads. */
export const variants = ({ imposter, twists, next_twists, match }) =>
  imposter || twists || next_twists || match ? variantsPart() : undefined;

const picturesPart = whenNeeded(
  ["phone/pictures.js", "phone/pictures.css"],
  "pictures",
  () => import("./pictures.js"),
);
/** @param {import("../shared/wire.js").View} view Undefined with words alone, null while it loads. */
export const pictures = (view) => (view.pictures ? picturesPart() : undefined);

export const show = whenNeeded(
  ["phone/show.js", "phone/show.css"],
  "show",
  () => import("./show.js"),
  false,
);
