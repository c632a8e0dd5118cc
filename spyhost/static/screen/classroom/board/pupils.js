// A pupil's name tag, and what pressing it offers: the right name, freeing it, or keeping out.

import { tableSheet } from "../../../controls/dialogs.js";
import { checkbox } from "../../../controls/inputs.js";
import { badge } from "../../../shared/art/characters.js";
import { act } from "../../../shared/moves.js";
import { t } from "../../../shared/text/text.js";
import { askName } from "../../../shared/ui/ask-name.js";
import { button } from "../../../shared/ui/buttons.js";
import { closingButtons } from "../../../shared/ui/closing-buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { confirm, sheet } from "../../../shared/ui/overlays.js";
import { party } from "../../connection.js";
import { ICONS } from "../../parts/drawings.js";
import { fittedDisplay } from "../../typeface/fitting.js";
import { everyPupil, seatedPupils } from "../whole-class.js";

/** @import {Action, Markup} from "../../../shared/types.js" */
/** @import {Pupil} from "../whole-class.js" */

/** @type {(pupil: Pupil) => Markup} */
export const faceAndName = ({ name, place }) => [
  place && badge(place),
  fittedDisplay(name),
  place?.isOffline &&
    h("span.offline", { role: "img", "data-scenery": true, "aria-label": t("away") }, ICONS.noWifi),
];

/** @type {(pupil: Pupil) => Markup} */
export function pupilTag(pupil) {
  const { name, place } = pupil;
  const missing = h("span.unseen", null, ` ${t("waiting")}`);
  const tag = place
    ? h("button.pupil", { onclick: () => openPupil(name) }, faceAndName(pupil))
    : h("span.pupil.missing", null, faceAndName(pupil), missing);
  return h("li", { key: name }, tag);
}

/** @returns {Action} */
export const pupilsAction = () => ({ label: t("teacher.pupils"), run: openPupils });

function openPupils() {
  tableSheet("teacher.pupils", ({ you, locked }) => {
    const n = you.controls?.kept_out ?? 0;
    return [
      h("p.hint", null, t(seatedPupils().length ? "teacher.pupils_hint" : "nobody_yet")),
      h("ul.pupil-choice", null, everyPupil().map(pupilTag)),
      checkbox(t("teacher.lock"), !!locked, (on) => act({ type: "lock", locked: on })),
      n > 0 && button({ label: t("let_back_in", { n }), run: () => act({ type: "let_back_in" }) }),
    ];
  });
}

/** @param {string} name The seat is looked up at each press, since regrouping moves it. */
function openPupil(name) {
  const placeOf = () => seatedPupils().find((each) => each.name === name)?.place;

  /** @param {string} other */
  async function rename(other) {
    const place = placeOf();
    return !!place && act({ type: "rename", table: place.table, player: place.id, name: other });
  }

  /** @type {(label: string, keepsOut: boolean) => Action} */
  function removal(label, keepsOut) {
    async function run() {
      const phase = party.tables.find(({ code }) => code === placeOf()?.table)?.phase;
      const isInAGame = phase !== "lobby" && phase !== "over";
      const asked = t(keepsOut ? "keep_out_question" : "remove_question", { names: name });
      const question = () => (isInAGame ? `${asked} ${t("role_is_shown", { n: 1 })}` : asked);
      if ((keepsOut || isInAGame) && !(await confirm(t("remove"), question))) return;
      const place = placeOf();
      if (place) act({ type: "remove", table: place.table, player: place.id, keep_out: keepsOut });
    }
    return { label, run };
  }

  /** @param {() => void} close */
  function content(close) {
    const others = party.classroom?.register.filter((each) => each.name !== name) ?? [];
    const names = [...others]
      .sort((a, b) => Number(!!a.taken) - Number(!!b.taken))
      .map((other) => {
        const onclick = async () => (await rename(other.name)) && close();
        const tag = h(
          `button.pupil${other.taken ? "" : ".missing"}`,
          { onclick },
          fittedDisplay(other.name),
        );
        return h("li", { key: other.name }, tag);
      });
    const actions = [
      !names.length && { label: t("rename"), run: () => askName(t("rename"), name, rename) },
      removal(t("teacher.free_name"), false),
      removal(t("keep_out"), true),
    ];
    return [
      h("div.row", null, closingButtons(actions, close)),
      names.length > 0 && [
        h("p", null, t("teacher.wrong_pick")),
        h("ul.pupil-choice", null, names),
      ],
    ];
  }
  sheet(
    () => name,
    (close) => placeOf() && content(close),
  );
}
