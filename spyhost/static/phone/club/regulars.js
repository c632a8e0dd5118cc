// What a phone that has played before is shown: a greeting by name, and the table's remark.

import { badge } from "../../shared/art/characters.js";
import { remember } from "../../shared/storage.js";
import { remarkLine } from "../../shared/text/remarks.js";
import { about, t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { fitted } from "../../shared/ui/names.js";
import { headline, link } from "../blocks.js";
import { phoneLanguageSwitch } from "../language.js";

/** @import {Regular, ClubRemark} from "../../shared/wire.js" */
/** @import {AskingName} from "../joining/arrival.js" */
/** @import {Screen} from "../types.js" */

let wantsTheForm = false;

function joinAsSomebodyElse() {
  wantsTheForm = true;
  remember("name", null);
  redraw();
  document.querySelector("input")?.focus();
}

/**
 * @param {AskingName} state
 * @param {Regular} regular
 * @param {(state: AskingName, name: string) => void} giveName
 * @param {(code: string) => void} watch
 * @returns {Screen|null} Null leaves the usual form.
 */
export function greeting(state, regular, giveName, watch) {
  const { code, notice, onePhone, refused } = state;
  // The form was there first, and must not go from under somebody who is typing in it.
  wantsTheForm ||= !!document.querySelector("input:focus");
  if (wantsTheForm || refused || onePhone) return null;
  return {
    body: [
      notice && h("p.banner.say", { key: notice }, t(notice)),
      h(
        "div.paper.hero.regular",
        null,
        h("p.label", null, t("table", { code })),
        badge(regular),
        headline(t("club.welcome_back")),
        h("p.say", null, fitted(regular.name)),
      ),
      link("just_watch", () => watch(code)),
      phoneLanguageSwitch(),
    ],
    otherAction: { label: t("club.somebody_else"), run: joinAsSomebodyElse },
    action: { label: about("club.join_as", regular), run: () => giveName(state, regular.name) },
  };
}

/** @param {ClubRemark} remark */
export const remarkNote = (remark) => h("p.club-remark", null, remarkLine(remark));
