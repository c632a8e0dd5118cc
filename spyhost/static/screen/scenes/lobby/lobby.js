// The lobby: the rules in three pictures, who has arrived, and what will be dealt.

import { endMatchAction } from "../../../controls/actions.js";
import { isFamily, toggleFamily } from "../../../controls/family.js";
import { limits } from "../../../controls/limits.js";
import { openOnePhone } from "../../../controls/one-phone.js";
import { presetChoice } from "../../../controls/presets.js";
import { imposterAction } from "../../../controls/settings.js";
import {
  addStandInAction,
  people,
  removeStandInsAction,
  standIns,
} from "../../../controls/stand-ins.js";
import { h } from "../../../shared/ui/dom.js";
import { quip } from "../../../shared/text/quips.js";
import { button } from "../../../shared/ui/buttons.js";
import { dealLine } from "../../../shared/text/player-sentences.js";
import { act } from "../../../shared/moves.js";
import { t } from "../../../shared/text/text.js";
import { portrait } from "../../parts/blocks.js";
import { glance } from "./settings-summary.js";
import { groupsAction } from "../../tables/groups.js";
import { lessonAction } from "../../host/lesson.js";
import { RULE_PICTURES } from "../../parts/drawings.js";
import { showsAPhone, tryItAction } from "../../host/practice.js";
import { broughtBackNote } from "../../memory/controls.js";
import { checklist, nobodyCanGetIn } from "../../joining/help.js";
import { whoStarts } from "../../tv/setup.js";

/** @import {Scene} from "../../../shared/types.js" */
/** @import {Controls, View} from "../../../shared/wire.js" */

const ON_A_STAGE = 8;

/** @type {(view: View) => Scene} */
export function lobby(view) {
  const { controls } = view.you;
  const waitsForAName = showsAPhone(view) && !people().length;
  const status = !controls?.one_phone && [
    waitsForAName ? h("small", null, t("name_yourself")) : h("b", null, dealLine(view)),
    !waitsForAName && remark(view),
  ];
  const onePhone = controls?.one_phone
    ? { label: t("cancel"), run: () => act({ type: "one_phone", names: [] }) }
    : { label: t("one_phone"), run: openOnePhone };
  const count = h(
    "div.bar",
    null,
    h("h2.label", null, t("players_count", { n: view.players.length, seats: view.seats })),
    controls &&
      !view.queue &&
      !standIns().length && [familySwitch(controls), button(onePhone, ".link")],
    !!view.queue && button(groupsAction()),
    people().length > 0 && !showsAPhone(view) && button(removeStandInsAction(view), ".link"),
  );
  const scan = controls?.one_phone ? t("one_phone_scan", { n: controls.one_phone }) : null;
  const hasRoomForRules = view.seats === limits.usual_seats && !standIns().length;
  const offer =
    imposterAction(view) || endMatchAction(view) || wayToFillUp(view) || lessonOffer(view);
  const others = controls && !scan ? [offer] : [];
  if (nobodyCanGetIn(view)) {
    const help = h("section.paper.help", null, h("h2.say", null, t("nobody_arrived")), checklist());
    return { status: status || h("b", null, scan), body: [help, count], others };
  }
  return {
    status,
    others,
    action: waitsForAName ? { label: t("start") } : undefined,
    body: [
      hasRoomForRules && rules(view),
      broughtBackNote(view),
      count,
      scan ? h("h2.centre.say", null, scan) : seats(view),
      extras(view),
      controls && presetChoice(controls),
    ],
  };
}

/** @param {View} view With the Lovers or the Avenger, it depends on who else goes out. */
function warning({ one_wrong_vote_loses: loses, next_twists = [] }) {
  const depends = next_twists.some((twist) => ["lovers", "avenger", "surprise"].includes(twist));
  return loses && t(depends ? "one_wrong_vote_can" : "one_wrong_vote");
}

/** @param {View} view */
function remark(view) {
  const news = [whoStarts(view), warning(view)].filter(Boolean).join(" ");
  if (news) return h("small", null, ` ${news}`);
  return !view.problem && h("small.quip", null, quip(view, "lobby"));
}

/** @param {Controls} controls */
function familySwitch(controls) {
  const props = {
    "aria-pressed": isFamily(controls),
    title: t("family_hint"),
    onclick: () => toggleFamily(controls),
  };
  return h("button.chip.family", props, t("family"));
}

/** @param {View} view */
function wayToFillUp(view) {
  if (!view.players.length) return view.you.controls?.can.includes("add_stand_in") && tryItAction();
  return view.problem === "too_few" && addStandInAction(view);
}

/** @param {View} view */
const lessonOffer = (view) => view.game === 0 && !standIns().length && lessonAction();

/** @param {View} view */
function extras(view) {
  if (view.queue) return h("p.extras.say", null, t("queue", { n: view.queue }));
  const line = glance(view);
  return line && h("p.extras", null, standIns().length > 0 && [t("stand_ins_hint"), h("br")], line);
}

/** @param {View} view */
function rules({ setup }) {
  const items = Object.entries(RULE_PICTURES).map(([name, picture]) => {
    const sentence = name !== "vote" && !setup.spies ? `rule.${name}_no_spy` : `rule.${name}`;
    return h("li", null, picture, h("p", null, t(sentence)));
  });
  return h("ol.rules", null, items);
}

/** @param {View} view */
function seats({ players, seats }) {
  // A guest who is away keeps their note out of the lobby, where there is room for two lines only.
  const taken = players.map((each) =>
    h(
      "li.tag.paper",
      { key: `${each.id} ${each.badge}`, "data-away": !each.online },
      portrait(each, "arriving", each.stand_in && t("stand_in")),
    ),
  );
  const isFew = players.length <= ON_A_STAGE && seats === limits.usual_seats;
  const sizes = { "data-few": isFew, "data-crowded": seats > limits.usual_seats };
  const empty = Array.from({ length: (isFew ? ON_A_STAGE : seats) - players.length }, () =>
    h("li.empty", { "aria-hidden": true }),
  );
  return h("ul.seats", sizes, taken, empty);
}
