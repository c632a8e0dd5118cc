// The big screen. It is sent no secret, so the host can project it and play too.

import { table } from "../shared/table.js";
import { loadText } from "../shared/text/text.js";
import { painters } from "../shared/ui/dom.js";
import { startSound } from "./audio/cues.js";
import { startNarrator } from "./audio/narrator.js";
import { shareTheTeachersSettings } from "./classroom/setup/sharing.js";
import { isTv, startConnection } from "./connection.js";
import { addHasClasses } from "./has-polyfill.js";
import { closeForgottenDialogs } from "./host/forgotten-dialogs.js";
import { hideTheToolbarWhenIdle } from "./host/menu.js";
import { showThePhoneWhenPractising } from "./host/practice.js";
import { listenForKeys } from "./host/shortcuts.js";
import { chosenLanguage } from "./language.js";
import { startLists } from "./lists/lists.js";
import { updateStorageWarning } from "./memory/notes.js";
import { drawPage } from "./page.js";
import { startSettling } from "./parts/settle.js";
import { tickTheTimer } from "./parts/ticking.js";
import { showTitleCard } from "./parts/title-card.js";
import { updateTabs } from "./recap/recap.js";
import { startLandingClues } from "./scenes/clues/landing.js";
import { updatePaging } from "./scenes/ending/paging.js";
import { loadSecondLanguage } from "./second-language.js";
import { updateSummaries } from "./tables/summaries.js";
import { updateKeypad } from "./tv/keypad.js";
import { listenToTheRemote } from "./tv/remote.js";

document.documentElement.toggleAttribute("data-tv", isTv);
loadText("screen", chosenLanguage()).then(() => {
  showThePhoneWhenPractising();
  painters.add(updateStorageWarning);
  painters.add(updateTabs);
  for (const paint of [updateSummaries, updatePaging, updateKeypad, drawPage]) painters.add(paint);
  document.addEventListener("drawn", () => addHasClasses("dialog")); // They are drawn after the page.
  table.tick = tickTheTimer;
  listenForKeys();
  if (isTv) listenToTheRemote();
  startSound();
  hideTheToolbarWhenIdle();
  closeForgottenDialogs();
  startNarrator();
  startSettling();
  startLandingClues();
  showTitleCard();
  startLists();
  shareTheTeachersSettings();
  loadSecondLanguage();
  startConnection();
});
