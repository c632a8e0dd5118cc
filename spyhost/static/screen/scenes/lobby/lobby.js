// The lobby: the rules in three pictures, who has arrived, and what will be dealt.

import { can, endMatchAction } from "../../../controls/actions.js";
import {
  addComputerPlayerAction,
  hasComputerPlayers,
  people,
  removeComputerPlayersAction,
} from "../../../controls/computer-players.js";
import { isFamily, toggleFamily } from "../../../controls/family.js";
import { limits } from "../../../controls/limits.js";
import { openOnePhone } from "../../../controls/one-phone.js";
import { presetChoice } from "../../../controls/presets.js";
import { imposterAction } from "../../../controls/settings.js";
import { act } from "../../../shared/moves.js";
import { dealLine } from "../../../shared/text/player-sentences.js";
import { quip } from "../../../shared/text/quips.js";
import { t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { clubNote } from "../../club/remark.js";
import { party } from "../../connection.js";
import { lessonAction } from "../../host/lesson.js";
import { showsAPhone, tryItAction } from "../../host/practice.js";
import { checklist, hasNoPhoneConnected } from "../../joining/help.js";
import { interruptedNote, isBeforeTheFirstDeal, memoryNote } from "../../memory/notes.js";
import { portrait } from "../../parts/blocks.js";
import { RULE_PICTURES } from "../../parts/drawings.js";
import { groupsAction } from "../../tables/groups.js";
import { whoHasTheControls } from "../../tv/setup.js";
import { settingsSummary } from "./settings-summary.js";

/** @import {Controls, View} from "../../../shared/wire.js" */
/** @import {Content} from "../../types.js" */

const MOST_LARGE_SEATS = 8;

/** @type {(view: View) => Content} */
export function lobby(view) {
  const { controls } = view.you;
  const waitsForAName = showsAPhone(view) && !people().length;
  const status = !controls?.one_phone && [
    waitsForAName ? h("small", null, t("name_yourself")) : h("b", null, dealLine(view)),
    !waitsForAName && sideNote(view),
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
      !hasComputerPlayers() && [familySwitch(controls), button(onePhone, ".link")],
    !!view.queue && button(groupsAction()),
    people().length > 0 && !showsAPhone(view) && button(removeComputerPlayersAction(view), ".link"),
  );
  const scan = controls?.one_phone ? t("one_phone_scan", { n: controls.one_phone }) : null;
  const hasRoomForRules = view.seats === limits.usual_seats && !hasComputerPlayers();
  const offer =
    imposterAction(view) || endMatchAction(view) || practiceOffer(view) || lessonOffer(view);
  const others = controls && !scan ? [offer] : [];
  if (hasNoPhoneConnected(view)) {
    const help = h(
      "section.paper.stack.help",
      null,
      h("h2.say", null, t("nobody_arrived")),
      checklist(),
    );
    return { status: status || h("b", null, scan), body: [help, count], others };
  }
  return {
    status,
    others,
    action: waitsForAName ? { label: t("start") } : undefined,
    body: [
      interruptedNote(view) || (hasRoomForRules && !view.club_remark && rules(view)),
      memoryNote(view),
      count,
      scan ? h("h2.centre.say", null, scan) : seats(view),
      !view.interrupted && clubNote(view),
      noteUnderSeats(view),
      controls && presetChoice(controls),
    ],
  };
}

/** @param {View} view With the Lovers or the Avenger, it depends on who else goes out. */
function wrongVoteWarning({ one_wrong_vote_loses: loses, next_twists = [] }) {
  const depends = next_twists.some((twist) => ["lovers", "avenger", "surprise"].includes(twist));
  return loses && t(depends ? "one_wrong_vote_can" : "one_wrong_vote");
}

/** @param {View} view */
function sideNote(view) {
  const news = [whoHasTheControls(view), wrongVoteWarning(view)].filter(Boolean).join(" ");
  if (news) return h("small", null, ` ${news}`);
  return !view.problem && h("small.quip", null, quip(view, "lobby"));
}

/** @param {Controls} controls */
function familySwitch(controls) {
  const onclick = () => toggleFamily(controls);
  const props = { "aria-pressed": isFamily(controls), title: t("family_hint"), onclick };
  return h("button.chip.family", props, t("family"));
}

/** @param {View} view */
function practiceOffer(view) {
  if (!view.players.length) return can(view, "add_stand_in") && tryItAction();
  return view.problem === "too_few" && addComputerPlayerAction(view);
}

/** @param {View} view */
const lessonOffer = (view) =>
  isBeforeTheFirstDeal(view) &&
  !party.broughtBack?.evening &&
  !hasComputerPlayers() &&
  lessonAction();

/** @param {View} view */
function noteUnderSeats(view) {
  if (view.queue) return h("p.settings-summary.say", null, t("queue", { n: view.queue }));
  const line = settingsSummary(view);
  const hint = hasComputerPlayers() && [t("stand_ins_hint"), h("br")];
  return line && h("p.settings-summary", null, hint, line);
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
  // A guest who is away gets a dashed outline and no note, since a seat has room for two lines only.
  const taken = players.map((each) =>
    h(
      "li.tag.paper",
      { key: `${each.id} ${each.badge}`, "data-away": !each.online },
      portrait(each, "arriving", each.stand_in && t("stand_in")),
    ),
  );
  const isFew = players.length <= MOST_LARGE_SEATS && seats === limits.usual_seats;
  const sizes = { "data-few": isFew, "data-crowded": seats > limits.usual_seats };
  const free = (isFew ? MOST_LARGE_SEATS : seats) - players.length;
  const empty = h("li.empty", { "aria-hidden": true });
  return h(
    "ul.seats",
    sizes,
    taken,
    Array.from({ length: free }, () => empty),
  );
}
