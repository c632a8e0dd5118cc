// The choice of a language, which is offered before joining and in the menu.

import { reconnect } from "../shared/net/link.js";
import { remember } from "../shared/storage.js";
import { table } from "../shared/table.js";
import { loadText, textFiles } from "../shared/text/text.js";
import { languageSwitch } from "../shared/ui/forms.js";
import { fetchIntoCache } from "./lazy.js";

export const phoneLanguageSwitch = () =>
  languageSwitch(async (language) => {
    remember("language", language);
    await Promise.all(textFiles(null, language).map((file) => fetchIntoCache(file)));
    await loadText(null, language);
    if (table.view) reconnect(); // This tells the laptop, which names the pictures.
  });
