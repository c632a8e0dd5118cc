// What a phone shows while it waits for a seat: for the host to allow its claim, or in the queue.

import { act } from "../../shared/moves.js";
import { player } from "../../shared/table.js";
import { about, listOf, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { headline, hint } from "../blocks.js";
import { lesson } from "../lesson/load-lesson.js";
import { addFriendLink } from "../menu/load-menu.js";

/** @import {Claim, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

const leave = () => act({ type: "leave" });

/** @type {(view: View) => Screen} For a phone that has no seat yet. */
export const withoutASeat = (view) => ({
  body: view.you.claim
    ? waitingForTheHost(view.you.claim, view.classroom)
    : [inTheQueue(view), friendsInTheQueue(view)],
});

/** @type {(claim: Claim, isAPupil?: boolean) => import("../../shared/types.js").Markup} */
const waitingForTheHost = ({ player: id, number }, isAPupil) => [
  headline(about(isAPupil ? "pupil.claim_sent" : "claim_sent", player(id))),
  h("p.say", null, t(isAPupil ? "pupil.claim_number" : "claim_number")),
  h("p.paper.pad.title.say", null, number),
  button({ label: t("cancel"), run: leave }, "", number),
];

/** @param {View} view */
const inTheQueue = (view) => [
  headline(t("queued")),
  hint(t("queued_hint")),
  lesson()?.whileWaiting(view),
  addFriendLink(),
  button({ label: t("leave"), run: leave }, ".link", "queued"),
];

/** @param {View} view */
export function friendsInTheQueue(view) {
  const { queued = [], queued_as } = view.you;
  const hasFriends = queued.length > (queued_as ? 1 : 0);
  return hasFriends && hint(t("waiting_for_seats", { names: listOf(queued) }));
}

/** @param {Claim} claim A friend's, on a phone that has a seat. */
export function claimNote({ player: id, number }) {
  const sent = h("p", null, about("claim_sent", player(id)));
  return h("div.note.say", null, sent, h("p", null, `${t("claim_number")} ${number}`));
}
