// A ballot, a hunch or a choice, made in private: mark a name, then send it.

import { player, table } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { headline, hint } from "../blocks.js";
import { typing } from "../options/load-typing.js";
import { cancelLink, forgetDraft, keepDraft } from "./drafts.js";
import { face, faces } from "./faces.js";
import { holderTag, moveAsHolder } from "./holder.js";

/** @import {OwnSeat, Player, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */
/** @typedef {"vote"|"hunch"|"choose"} Kind */

/** @type {(view: View, seat: OwnSeat, type: Kind, question: string, advice?: string) => Screen} */
export function pickPlayer(view, seat, type, question, advice) {
  const targets = seat.targets?.map(player) ?? [];
  const picked = targets.find(({ id }) => id === table.draft.pick);
  // A ballot that opens by itself takes the place of the faces that a thumb was about to point at.
  const meaning = table.draft.holder ? null : view.step;
  /** @param {Player} target */
  function choice(target) {
    const { id } = target;
    function onclick() {
      table.draft.pick = id;
      keepDraft(seat.id, id);
    }
    const isPicked = target === picked;
    const props = { key: id, "aria-pressed": isPicked, "data-meaning": meaning, onclick };
    const clues = typing(view)?.cluesOf(view, id);
    return h("button.tag", props, face(target, isPicked ? "accused" : "idle", clues));
  }
  /** @param {string} target */
  async function send(target) {
    if (await moveAsHolder({ type, seat: seat.id, target })) forgetDraft(seat.id);
  }
  return {
    body: [
      holderTag(view, seat, t(`your_${type}`)) ||
        (type === "hunch" && h("p.label.hunch-label", null, t("your_hunch"))),
      headline(question),
      type === "vote" && hint(advice),
      h("div.line-up", { key: seat.id }, faces(view, targets, choice)),
      type !== "vote" && hint(advice),
      cancelLink(seat),
    ],
    listed: seat.targets,
    action: {
      label: picked ? about(`${type}_for`, picked) : t("pick_one"),
      run: picked && (() => send(picked.id)),
    },
  };
}
