// The lobby: the rules in three pictures, who has arrived, and what will be dealt.

import { openOnePhone } from "../controls/one-phone.js";
import { presetChoice } from "../controls/settings.js";
import { h } from "../shared/dom.js";
import { button, dealLine, nameTag } from "../shared/parts.js";
import { act } from "../shared/table.js";
import { t } from "../shared/text.js";
import { checklist, nobodyCanGetIn } from "./joining.js";
import { RULE_PICTURES } from "./pictures.js";

/** @import {View} from "../shared/types.js" */
/** @import {Scene} from "./main.js" */

const SEATS = 12;

/**
 * @param {View} view
 * @returns {Scene}
 */
export function lobby(view) {
  const status = [
    h("b", null, dealLine(view)),
    view.one_wrong_vote_loses && h("small", null, ` ${t("one_wrong_vote")}`),
  ];
  if (nobodyCanGetIn()) {
    return {
      status,
      body: h("section.paper.help", null, h("h2.say", null, t("nobody_arrived")), checklist()),
    };
  }
  const rule = ([name, picture]) => h("li", null, picture, h("p", null, t(`rule.${name}`)));
  const waitingForOnePhone = view.you.controls?.one_phone;
  const onePhone = waitingForOnePhone
    ? { label: t("cancel"), run: () => act("one_phone", { names: [] }) }
    : { label: t("one_phone"), run: openOnePhone };
  return {
    status,
    body: [
      h("ol.rules", null, Object.entries(RULE_PICTURES).map(rule)),
      h(
        "div.bar",
        null,
        h("h2.label", null, t("players_count", { n: view.players.length })),
        view.you.host && button(onePhone, ".link"),
      ),
      waitingForOnePhone
        ? h("h2.centre.say", null, t("one_phone_scan", { n: waitingForOnePhone }))
        : seats(view),
      view.you.host && presetChoice(),
    ],
  };
}

function seats({ players }) {
  // A guest who is away keeps their note out of the lobby, where there is room for two lines only.
  const taken = players.map((each) =>
    h("li.tag.paper", { key: each.id, "data-away": !each.online }, nameTag(each, false)),
  );
  const empty = Array.from({ length: SEATS - players.length }, () =>
    h("li.empty", { "aria-hidden": true }),
  );
  return h("ul.seats", null, taken, empty);
}
