// The optional voice. It reads what the stage has marked `say`, and so can say nothing that is not
// on the screen. Only voices on this computer are used: the others would send names to a server.

import { checkbox } from "../../controls/inputs.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { isMuted, isSwitchedOn, switchPart } from "./playback.js";
import { bestVoice, wordsOf } from "./voices.js";

/** @import {Part} from "./playback.js" */

/** @type {SpeechSynthesis|undefined} */
const speech = window.speechSynthesis;
/** @type {{step: string, lines: Set<string>}} */
let said = { step: "", lines: new Set() };

const voice = () =>
  bestVoice(speech?.getVoices() ?? [], document.documentElement.lang, navigator.language);

export function narrate() {
  speech?.addEventListener?.("voiceschanged", redraw);
  document.addEventListener("drawn", sayWhatIsNew);
}

function sayWhatIsNew() {
  const { view } = table;
  if (!speech || !view) return;
  const isOn = isSwitchedOn("voice") && !isMuted() && view.phase !== "lobby";
  // What is left of the last step is no longer on the screen.
  const step = [view.table, view.step, table.draft.page, table.frame.count].join();
  if ((step !== said.step || !isOn) && speech.speaking) speech.cancel();
  if (step !== said.step) said = { step, lines: new Set() };
  const onStage = [...document.querySelectorAll(".page main .say:not(.unseen)")];
  const lines = onStage.map(wordsOf).filter((line) => line && !said.lines.has(line));
  lines.forEach((line) => said.lines.add(line));
  const speaker =
    isOn && lines.length > 0 && navigator.userActivation?.hasBeenActive !== false && voice();
  if (!speaker) return;
  const sentence = new SpeechSynthesisUtterance(lines.join(" … "));
  speech.speak(Object.assign(sentence, { voice: speaker, lang: speaker.lang }));
}

/** @type {(part: Part, note: string) => import("../../shared/types.js").Markup} */
const partSwitch = (part, note) =>
  checkbox(t(`sound.${part}`), isSwitchedOn(part), (on) => switchPart(part, on), t(note));

export const openSoundSwitches = () =>
  sheet(
    () => t("sound"),
    () => [
      isMuted() && h("p.banner", null, t("all_muted")),
      partSwitch("music", "sound.music.hint"),
      partSwitch("effects", "sound.effects.hint"),
      h(
        "fieldset",
        { disabled: !voice() },
        partSwitch("voice", voice() ? "sound.voice.hint" : "no_voice"),
      ),
    ],
  );
