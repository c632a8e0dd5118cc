// A ballot, a hunch or a choice, made in private: mark a name, then send it.

import { player, table } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { nameTag } from "../../shared/ui/names.js";
import { headline, hint } from "../blocks.js";
import { typing } from "../options/load-typing.js";
import { cancelLink, forgetDraft, keepDraft } from "./drafts.js";
import { holderTag, moveAsHolder } from "./holder.js";

/** @import {OwnSeat, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */
/** @typedef {"vote"|"hunch"|"choose"} Kind */

/** @type {(view: View, seat: OwnSeat, type: Kind, question: string, advice?: string) => Screen} */
export function pickPlayer(view, seat, type, question, advice) {
  const picked = seat.targets?.map(player).find(({ id }) => id === table.draft.pick);
  /** @param {string} id */
  function choice(id) {
    function onclick() {
      table.draft.pick = id;
      keepDraft(seat.id, id);
    }
    const props = { key: id, "aria-pressed": id === picked?.id, onclick };
    return h("button.tag", props, nameTag(player(id), typing(view)?.cluesOf(view, id) ?? false));
  }
  /** @param {string} target */
  async function send(target) {
    if (await moveAsHolder({ type, seat: seat.id, target })) forgetDraft(seat.id);
  }
  return {
    body: [
      holderTag(view, seat, t(`your_${type}`)),
      headline(question),
      type === "vote" && hint(advice),
      h("div.roster", { key: seat.id }, seat.targets?.map(choice)),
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
