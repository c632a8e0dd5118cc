// Sharing the class into groups, and starting them.

import { answers } from "../../controls/dialogs.js";
import { chip } from "../../controls/inputs.js";
import { limits } from "../../controls/limits.js";
import { act } from "../../shared/moves.js";
import { recall, remember } from "../../shared/storage.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { rearrange } from "../tables/groups.js";
import { seatedPupils } from "./whole-class.js";

/** @import {Action} from "../../shared/types.js" */

const SIZES = [3, 4, 5, 6, 7, 8];
const USUAL_SIZE = 5;

export const groupSize = () => SIZES.find((n) => `${n}` === recall("group_size")) ?? USUAL_SIZE;

export function groupSizeChoice() {
  /** @param {number} size */
  function choose(size) {
    remember("group_size", `${size}`);
    redraw();
  }
  const all = SIZES.map((size) => chip(size, size === groupSize(), () => choose(size)));
  return h("div.chips.group-sizes", { role: "group", "aria-label": t("teacher.group_size") }, all);
}

async function makeGroupsAndStart() {
  const size = Math.max(groupSize(), Math.ceil(seatedPupils().length / limits.max_tables));
  const isGrouped = await rearrange({ type: "group_tables", size, playing: true });
  return isGrouped && act({ type: "deal_all" });
}

const areEnough = () => seatedPupils().length >= limits.min_players;

/** @type {(mayStart: boolean) => Action} */
export const startAction = (mayStart) => ({
  label: t("teacher.start"),
  run: mayStart && areEnough() ? makeGroupsAndStart : undefined,
});

/** @returns {Action} */
export function regroupAction() {
  /** @param {() => void} close */
  function content(close) {
    function run() {
      close();
      makeGroupsAndStart();
    }
    return [
      h("div.field", null, t("teacher.group_size"), groupSizeChoice()),
      answers(
        h("button", { onclick: () => close(), autofocus: true }, t("cancel")),
        button({ label: t("teacher.regroup"), run }, ".primary"),
      ),
    ];
  }
  const run = () => sheet(() => t("teacher.regroup_question"), content);
  return { label: t("teacher.regroup"), run: areEnough() ? run : undefined };
}
