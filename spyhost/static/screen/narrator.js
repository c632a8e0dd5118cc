// The optional voice. It reads what the stage has marked `say`, and so can say nothing that is not
// on the screen. Only voices on this computer are used: the others would send names to a server.

import { checkbox } from "../controls/choices.js";
import { h, redraw } from "../shared/dom.js";
import { sheet } from "../shared/overlays.js";
import { table } from "../shared/table.js";
import { t } from "../shared/text.js";
import { isMuted, isSwitchedOn, switchPart } from "./sounds.js";

/** @import {Part} from "./sounds.js" */

/** @type {SpeechSynthesis|undefined} */
const speech = window.speechSynthesis;
/** @type {{step: string, lines: Set<string>}} */
let said = { step: "", lines: new Set() };

function voice() {
  const { lang } = document.documentElement;
  const [language, region] = lang.split("-");
  const voices =
    speech
      ?.getVoices()
      .filter((each) => each.localService && each.lang.split(/[-_]/)[0] === language) ?? [];
  const wanted = region ? lang : navigator.language;
  const ofThisRegion = voices.find((each) => each.lang.replace("_", "-") === wanted);
  return ofThisRegion ?? voices.find((each) => each.default) ?? voices[0];
}

export function narrate() {
  speech?.addEventListener?.("voiceschanged", redraw);
  document.addEventListener("drawn", sayWhatIsNew);
}

function sayWhatIsNew() {
  const { view } = table;
  if (!speech || !view) return;
  const isOn = isSwitchedOn("voice") && !isMuted() && view.phase !== "lobby";
  // What is left of the last step is no longer on the screen.
  const step = [view.table, view.step, table.draft.page, table.beat.count].join();
  if ((step !== said.step || !isOn) && speech.speaking) speech.cancel();
  if (step !== said.step) said = { step, lines: new Set() };
  const onStage = [...document.querySelectorAll(".page main .say:not(.unseen)")];
  const lines = onStage.map(textOf).filter((line) => !said.lines.has(line));
  lines.forEach((line) => said.lines.add(line));
  const speaker =
    isOn && lines.length > 0 && navigator.userActivation?.hasBeenActive !== false && voice();
  if (!speaker) return;
  const sentence = new SpeechSynthesisUtterance(lines.join(" … "));
  speech.speak(Object.assign(sentence, { voice: speaker, lang: speaker.lang }));
}

/** @param {Element} element */
const textOf = (element) =>
  [...element.childNodes]
    .map((node) => node.textContent)
    .join(" ")
    .trim();

/** @type {(part: Part, note: string) => import("../shared/types.js").Markup} */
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
