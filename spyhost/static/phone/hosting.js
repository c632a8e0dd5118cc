// The table's controls, on the phone that has been given them. Fetched only by that phone.

import { claimPrompt, gameActions, handsChoice, nextAction } from "../controls/actions.js";
import { openOnePhone } from "../controls/one-phone.js";
import { openPlayers } from "../controls/players.js";
import { openSettings } from "../controls/settings.js";
import { h } from "../shared/dom.js";
import { button, nameTag } from "../shared/parts.js";
import { player, table } from "../shared/table.js";
import { t } from "../shared/text.js";

/** @import {Screen} from "./entrance.js" */

const href = new URL("../controls/controls.css", import.meta.url);
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

/**
 * The player's own move stays the main button. The host's comes first only when there is none.
 * @param {Screen} screen
 * @returns {Screen}
 */
export function withControls({ body, action }) {
  const { view } = table;
  const showOfHands = view.phase === "vote" && view.voting === "hands";
  const choice = (id) => h("button.tag", handsChoice(id), nameTag(player(id), false));
  const next = nextAction(view);
  const tools = [
    action && !view.speaker && next,
    { label: t("players"), run: () => openPlayers() },
    { label: t("settings"), run: () => openSettings() },
    view.phase === "lobby" && { label: t("one_phone"), run: openOnePhone },
    ...gameActions(view),
  ];
  return {
    body: [
      claimPrompt(view),
      body,
      showOfHands && [
        h("p.hint", null, t("hands_hint")),
        h("div.roster", null, view.candidates.map(choice)),
      ],
      h(
        "section.host-tools",
        null,
        h("h2.label", null, t("you_host")),
        tools.map((tool) => button(tool)),
      ),
    ],
    action: action || next,
  };
}
