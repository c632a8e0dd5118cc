// What the big screen says of the memory: what came back, and what went wrong.

import { answers, prompt } from "../../controls/dialogs.js";
import { listOf, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { toast } from "../../shared/ui/overlays.js";
import { party } from "../connection.js";
import { forgetAction, newEveningAction } from "./evening.js";
import { saveFileAction } from "./file.js";
import { problems, unstored } from "./problems.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {BroughtBack, View} from "../../shared/wire.js" */

/** @type {"none"|"shown"|"answered"} The warning that this browser cannot store. */
let warning = "none";

/** @param {View} view After a restart or a new evening, `game` does not start from 0. */
export const isBeforeTheFirstDeal = (view) => !view.game || !!view.before_first_deal;

/** Before each drawing. */
export function updateStorageWarning() {
  if (!unstored.size) warning = "none";
  else if (warning === "none") {
    warning = "shown";
    if (document.querySelector("dialog[open]")) toast(t("restart.cannot_store")); // It is in front.
  }
}

export function storagePrompt() {
  if (warning !== "shown") return null;
  function dismiss() {
    warning = "answered";
    redraw();
  }
  const { label, run } = saveFileAction();
  async function save() {
    if (await run?.()) dismiss();
  }
  const buttons = [
    button({ label: t("not_now"), run: dismiss }),
    button({ label, run: save }, ".primary"),
  ];
  return prompt(t("restart.cannot_store"), answers(buttons));
}

/** @param {BroughtBack} broughtBack */
function whatCameBack({ evening, settings, lists, played, no_room_for: leftOut = [] }) {
  const noRoom = leftOut.length > 0 && t("memory.no_room", { n: leftOut.length });
  if (evening) {
    const { players, tables } = evening;
    const where = tables > 1 && t("restart.back.tables", { n: tables });
    return [t("restart.back.evening", { n: players }), where, noRoom];
  }
  const things = [
    settings ? t("back.settings") : "",
    lists.length ? t("back.lists", { n: lists.length }) : "",
    played ? t("back.played", { n: played }) : "",
  ].filter(Boolean);
  return [things.length > 0 && t("brought_back", { things: listOf(things) }), noRoom];
}

/** @type {(view: View) => Markup} It goes at the first deal, unless nothing can be stored. */
export function memoryNote(view) {
  const isNews = isBeforeTheFirstDeal(view);
  const broughtBack = isNews && party.broughtBack;
  const sentences = [
    ...(broughtBack ? whatCameBack(broughtBack) : []),
    ...(isNews ? [...problems].map((problem) => t(`memory.${problem}`)) : []),
    warning === "answered" && t("restart.cannot_store"),
  ].filter(Boolean);
  if (!sentences.length) return null;
  const undo = broughtBack && (broughtBack.evening ? newEveningAction() : forgetAction("forget"));
  const action = warning === "answered" ? saveFileAction() : undo;
  const text = h("p.hint.say", null, sentences.join(" "));
  return h("div.bar.brought-back", null, text, button(action, ".link"));
}

/** @type {(view: View) => Markup} */
export const interruptedNote = (view) =>
  view.interrupted && h("p.banner.interrupted.say", null, t("restart.interrupted"));
