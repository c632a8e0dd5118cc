// A show of hands: everyone points after a countdown, and the host marks who got the most.

import { handsChoice } from "../../../controls/actions.js";
import { playersWho } from "../../../shared/players.js";
import { table } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { ghostsVote, headline, subtitle } from "../../parts/blocks.js";
import { pointingHand } from "./pointing-hand.js";
import { viewingRoom } from "./viewing-room.js";

const MOST_HANDS = 5;

/** @type {import("../../types.js").Scene} */
export const hands = {
  effect: () => (table.frame.count ? "count" : "point"),
  draw(view) {
    const { count } = table.frame;
    const marked = table.draft.hands ?? [];
    const raised = playersWho("in").slice(0, MOST_HANDS).map(pointingHand);
    const room = viewingRoom(view, {
      pose: ({ id }) => ({
        mood: marked.includes(id) ? "accused" : "idle",
        button: view.you.host && handsChoice(id),
      }),
      title: headline(`${count ?? t("point")}`, ".hands-call", { key: count }),
      prop: h("div.raised-hands", { "data-up": !count }, raised),
      aside: [
        view.runoff && h("p.label", null, t("runoff_stamp")),
        ghostsVote(view) && h("p.label", null, t("ghosts_vote")),
        subtitle(t(view.you.host && !count ? "hands_hint" : "point_hint")),
      ],
      props: { style: { "--tension": count ? (4 - count) / 3 : 0 } },
    });
    return { ...room, status: !count && t("waiting_for_host") };
  },
};
