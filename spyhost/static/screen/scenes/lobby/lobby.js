// The lobby: the agency's club, where the guests arrive, and the choice of the game under them.

import { can, endMatchAction } from "../../../controls/actions.js";
import {
  addComputerPlayerAction,
  computerPlayersLine,
  hasComputerPlayers,
  people,
  removeComputerPlayersAction,
  typedCluesWarning,
} from "../../../controls/computer-players.js";
import { presetChoice } from "../../../controls/presets.js";
import { fixTheWordsAction } from "../../../controls/settings.js";
import { act } from "../../../shared/moves.js";
import { hasAPlace } from "../../../shared/players.js";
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
import { collectionNote } from "../../lists/collection.js";
import { interruptedNote, isBeforeTheFirstDeal, memoryNote } from "../../memory/notes.js";
import { groupsAction } from "../../tables/groups.js";
import { whoHasTheControls } from "../../tv/setup.js";
import { lengthSign, quickerWays } from "./game-length.js";
import { guests } from "./guests.js";
import { settingsSummary } from "./settings-summary.js";

/** @import {View} from "../../../shared/wire.js" */
/** @import {Content} from "../../types.js" */

/** @type {(view: View) => Content} */
export function lobby(view) {
  const { controls } = view.you;
  const waitsForAName = showsAPhone(view) && !people().length;
  return {
    status: waitsForAName ? h("small", null, t("name_yourself")) : status(view),
    others: controls && [offer(view)],
    action: waitsForAName ? { label: t("start") } : undefined,
    body: [
      h("div.lobby-wall", null, h("div.entrance"), headCount(view), lengthSign(view)),
      hasNoPhoneConnected(view) ? help() : [guests(view), underTheGuests(view)],
    ],
  };
}

/** @param {View} view */
function headCount({ players, seats, queue }) {
  return h(
    "div.lobby-sign",
    null,
    h("h2", null, t("players_count", { n: players.filter(hasAPlace).length, seats })),
    !!queue && h("p.say", null, t("queue", { n: queue })),
  );
}

const help = () =>
  h("section.paper.stack.help", null, h("h2.say", null, t("nobody_arrived")), checklist());

/** @param {View} view */
function underTheGuests(view) {
  const { controls } = view.you;
  const summary = settingsSummary(view);
  return [
    interruptedNote(view),
    memoryNote(view),
    !view.interrupted && clubNote(view),
    hasComputerPlayers() ? computerPlayersNote(view) : noteBeforeAddingOne(view),
    collectionNote(view),
    summary && h("p.lobby-note.settings-summary", null, summary),
    controls && h("div.ways", null, presetChoice(controls), !view.queue && quickerWays(view)),
  ];
}

/** @param {View} view */
function computerPlayersNote(view) {
  const mayRemove = view.you.host && people().length > 0 && !showsAPhone(view);
  const remove = mayRemove && button(removeComputerPlayersAction(view), ".link");
  return h("div.bar.lobby-note", null, h("p.hint", null, computerPlayersLine(view)), remove);
}

/** @param {View} view */
function noteBeforeAddingOne(view) {
  const warning =
    view.players.length > 0 && addComputerPlayerAction(view) && typedCluesWarning(view);
  return warning && h("div.bar.lobby-note", null, h("p.hint", null, warning));
}

/** @param {View} view */
function status(view) {
  const n = view.you.controls?.one_phone;
  if (n) return h("b", null, t("one_phone_scan", { n }));
  return [h("b", null, dealLine(view)), sideNote(view)];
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

/** @param {View} view The one thing beside Start that the host is most likely to want. */
function offer(view) {
  if (view.you.controls?.one_phone)
    return { label: t("cancel"), run: () => act({ type: "one_phone", names: [] }) };
  const groups = !!view.queue && groupsAction();
  return (
    fixTheWordsAction(view) ||
    groups ||
    endMatchAction(view) ||
    practiceOffer(view) ||
    lessonOffer(view)
  );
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
