// Who is at the table: renaming, removing, and keeping newcomers out.

import { askName } from "../shared/ask-name.js";
import { h } from "../shared/dom.js";
import { confirm, sheet } from "../shared/overlays.js";
import { button, nameTag } from "../shared/parts.js";
import { act, player, seated, table, whileUnchanged } from "../shared/table.js";
import { t } from "../shared/text.js";
import { checkbox } from "./settings.js";

/** @import {Action, Player} from "../shared/types.js" */

/** @param {(player: Player) => (Action|false)[]} [moreActions] What only the big screen may do. */
export function openPlayers(moreActions = () => []) {
  const row = (each) =>
    h(
      "button.tag",
      { key: each.id, onclick: () => openPlayer(each.id, moreActions) },
      nameTag(each, each.id === table.view.promoted ? t("has_controls") : undefined),
    );
  return sheet(
    () => t("players"),
    () =>
      table.view?.you.host && [
        h("p.hint", null, t(seated().length ? "players_hint" : "nobody_yet")),
        h("div.columns", null, seated().map(row)),
        checkbox(t("lock"), !!table.view.locked, (locked) => act("lock", { locked })),
      ],
  );
}

/**
 * @param {string} id
 * @param {(player: Player) => (Action|false)[]} moreActions
 */
function openPlayer(id, moreActions) {
  const { name } = player(id);
  const unchanged = whileUnchanged(id);
  const rename = () => askName(t("rename"), name, (name) => act("rename", { player: id, name }));
  async function remove() {
    const question = t(player(id).status === "in" ? "remove_playing" : "remove_question", { name });
    if (await confirm(question, t("remove"), unchanged)) act("remove", { player: id });
  }
  sheet(
    () => name,
    (close) => {
      if (!unchanged()) return null;
      const actions = [
        { label: t("rename"), run: rename },
        ...moreActions(player(id)),
        { label: t("remove"), run: remove },
      ];
      return actions.map((action) =>
        button(action && { ...action, run: () => (close(), action.run()) }),
      );
    },
  );
}
