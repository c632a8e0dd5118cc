// The big screen's language. A choice is kept for later runs, where only `--lang` overrules it.

import { key } from "../controls/key.js";
import { reconnect } from "../shared/net/link.js";
import { recall, remember } from "../shared/storage.js";
import { loadText } from "../shared/text/text.js";

const SERVERS_LANGUAGE = document.documentElement.lang;
let hasLangFlag = false;

export function chosenLanguage() {
  const [language, chosenWith] = recall("screen_language")?.split(" ") ?? [];
  const remembered = hasLangFlag && chosenWith !== key() ? SERVERS_LANGUAGE : language;
  return new URLSearchParams(location.search).get("lang") ?? remembered ?? null;
}

/** The server was started with `--lang`. */
export function followLangFlag() {
  const before = chosenLanguage();
  hasLangFlag = true;
  if (before && before !== chosenLanguage()) changeLanguage();
}

export const loadChosenLanguage = () => loadText(null, chosenLanguage()).catch(() => {});

/** @param {string} language */
export async function chooseLanguage(language) {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  if (address.pathname.endsWith("/host")) remember("screen_language", `${language} ${key()}`);
  await changeLanguage();
}

async function changeLanguage() {
  await loadChosenLanguage();
  reconnect(); // The server names pictures in the language of the greeting.
}
