// The big screen's language. A choice lasts as long as the key, so `--lang` decides the next run.

import { key } from "../controls/key.js";
import { reconnect } from "../shared/link.js";
import { recall, remember } from "../shared/memory.js";
import { loadText } from "../shared/text.js";

export function chosenLanguage() {
  const [language, chosenWith] = recall("screen_language")?.split(" ") ?? [];
  return (
    new URLSearchParams(location.search).get("lang") ?? (chosenWith === key() ? language : null)
  );
}

export const speakTheChosenLanguage = () => loadText(null, chosenLanguage()).catch(() => {});

/** @param {string} language */
export async function chooseLanguage(language) {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  if (address.pathname.endsWith("/host")) remember("screen_language", `${language} ${key()}`);
  await speakTheChosenLanguage();
  reconnect(); // which tells the laptop, for the names of pictures
}
