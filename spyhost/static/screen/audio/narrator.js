// The optional voice. It reads what the scene has marked `say`, and so can say nothing that is not
// on the screen. Only voices on this computer are used: the others would send names to a server.

import { checkbox } from "../../controls/inputs.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { isMuted, isSwitchedOn, switchChannel } from "./playback.js";
import { bestVoice, wordsOf } from "./voices.js";

/** @import {Channel} from "./playback.js" */

/** @type {SpeechSynthesis|undefined} */
const speech = window.speechSynthesis;
/** @type {{step: string, lines: Set<string>}} */
let said = { step: "", lines: new Set() };

const voice = () =>
  bestVoice(speech?.getVoices() ?? [], document.documentElement.lang, navigator.language);

export function startNarrator() {
  speech?.addEventListener?.("voiceschanged", redraw);
  document.addEventListener("drawn", sayWhatIsNew);
}

function sayWhatIsNew() {
  const { view } = table;
  if (!speech || !view) return;
  const isOn = isSwitchedOn("voice") && !isMuted() && (view.phase !== "lobby" || !!view.recap);
  // What is left of the last step is no longer on the screen.
  const step = [view.table, view.step, table.draft.page, table.frame.count].join();
  if ((step !== said.step || !isOn) && speech.speaking) speech.cancel();
  if (step !== said.step) said = { step, lines: new Set() };
  const marked = [...document.querySelectorAll(".page main .say:not(.unseen)")];
  const lines = marked.map(wordsOf).filter((line) => line && !said.lines.has(line));
  lines.forEach((line) => said.lines.add(line));
  const speaker =
    isOn && lines.length > 0 && navigator.userActivation?.hasBeenActive !== false && voice();
  if (!speaker) return;
  const sentence = new SpeechSynthesisUtterance(lines.join(" … "));
  speech.speak(Object.assign(sentence, { voice: speaker, lang: speaker.lang }));
}

/** @param {Channel} channel */
function channelSwitch(channel, note = t(`sound.${channel}.hint`)) {
  const label = t(`sound.${channel}`);
  return checkbox(label, isSwitchedOn(channel), (on) => switchChannel(channel, on), note);
}

const switches = () => [
  isMuted() && h("p.banner", null, t("all_muted")),
  channelSwitch("music"),
  channelSwitch("effects"),
  h(
    "fieldset",
    { disabled: !voice() },
    channelSwitch("voice", voice() ? undefined : t("no_voice")),
  ),
];

export const openSoundSwitches = () => sheet(() => t("sound"), switches);
