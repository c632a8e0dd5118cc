// The big screen's language. A choice is kept for later evenings, where only `--lang` overrules it.

import { key } from "../controls/key.js";
import { reconnect } from "../shared/net/link.js";
import { recall, remember } from "../shared/storage.js";
import { loadText } from "../shared/text/text.js";

const SERVERS_LANGUAGE = document.documentElement.lang;
let hasFlag = false;

export function chosenLanguage() {
  const [language, chosenWith] = recall("screen_language")?.split(" ") ?? [];
  const remembered = hasFlag && chosenWith !== key() ? SERVERS_LANGUAGE : language;
  return new URLSearchParams(location.search).get("lang") ?? remembered ?? null;
}

/** The server was started with `--lang`. */
export function yieldToTheFlag() {
  const before = chosenLanguage();
  hasFlag = true;
  if (before && before !== chosenLanguage()) changeLanguage();
}

export const speakTheChosenLanguage = () => loadText(null, chosenLanguage()).catch(() => {});

/** @param {string} language */
export async function chooseLanguage(language) {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  if (address.pathname.endsWith("/host")) remember("screen_language", `${language} ${key()}`);
  await changeLanguage();
}

async function changeLanguage() {
  await speakTheChosenLanguage();
  reconnect(); // which tells the laptop, for the names of pictures
}
