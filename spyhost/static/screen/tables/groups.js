// Large groups: dividing everyone among tables, dealing at all of them, and sharing settings.

import { limits, numbers } from "../../controls/limits.js";
import { act } from "../../shared/moves.js";
import { request } from "../../shared/net/link.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { select } from "../../shared/ui/forms.js";
import { explain, sheet, toast } from "../../shared/ui/overlays.js";
import { showAll } from "../connection.js";
import { openSettingsWithLists } from "../lists/lists.js";
import { summaries } from "./summaries.js";

/** @import {Action, Maybe} from "../../shared/types.js" */
/** @import {Request} from "../../shared/wire.js" */

const USUAL_SIZE = 5;

/** @param {Request} message As `act`, but `stale` means that another big screen has just done it. */
export async function rearrange(message) {
  const reply = await request(message);
  if (reply.type === "ok" || reply.code === "stale") return true;
  explain(reply);
  return false;
}

/** Everyone who is not in the middle of a game. */
function headCount() {
  const between = summaries.tables.filter(({ phase }) => phase === "lobby" || phase === "over");
  const seated = between.reduce(
    (sum, { players, sitting_out = [], returning = 0 }) =>
      sum + players.length - sitting_out.length + returning,
    0,
  );
  return summaries.tables.reduce((sum, { queue = 0 }) => sum + queue, seated);
}

/** @returns {Maybe<Action>} */
export const groupsAction = () =>
  headCount() >= 2 * limits.min_players && { label: t("make_groups"), run: openGroups };

function openGroups() {
  let size = USUAL_SIZE;
  /** @param {number} chosen */
  function choose(chosen) {
    size = chosen;
    redraw();
  }
  /** @param {() => void} close */
  function content(close) {
    async function run() {
      if (!(await rearrange({ type: "group_tables", size, finished: true }))) return;
      close();
      showAll(true);
    }
    return [
      h("p", null, t("groups_hint", { n: headCount() })),
      select(t("group_size"), numbers(limits.min_players, limits.max_players), size, choose),
      button({ label: t("groups_of", { n: size }), run }, ".primary"),
    ];
  }
  sheet(() => t("make_groups"), content);
}

/** @returns {Maybe<Action>} */
export function dealAllAction() {
  const n = summaries.tables.filter((each) => each.can_deal).length;
  return n > 0 && { label: t("deal_all", { n }), run: () => act({ type: "deal_all" }) };
}

/** It edits the table that was last shown. A button copies that table's settings to all. */
export function openSettingsForAll() {
  async function run() {
    if (await act({ type: "share_settings" })) toast(t("settings_shared"));
  }
  const whose = () => h("p", null, t("settings_of", { code: table.view?.table ?? "" }));
  const share = () => button({ label: t("share_settings"), run }, ".primary");
  openSettingsWithLists(() => h("div.row", null, whose(), share()));
}
