// Everyone votes in secret, on their phone. The tension follows the number of ballots, and nothing else.

import { badge } from "../../../shared/art/characters.js";
import { awaited, player } from "../../../shared/table.js";
import { waitingFor } from "../../../shared/text/player-sentences.js";
import { secrecyLine } from "../../../shared/text/round-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { ghostsVote, headline, subtitle } from "../../parts/blocks.js";
import { displayEms } from "../../typeface/fitting.js";
import { viewingRoom } from "./viewing-room.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

const NERVOUS_FROM = 0.6;
const MOST_EMS_IN_A_QUESTION = 30;

/** @type {import("../../types.js").Scene} */
export const ballots = {
  effect: () => "vote_opens",
  cues(view) {
    const { cast, tension } = countOf(view);
    return [{ effect: "tick", mark: cast, rise: tension }];
  },
  music: () => "tension",
  draw(view) {
    const { voters, cast, tension } = countOf(view);
    const isOneMissing = awaited().length === 1;
    const title = isOneMissing
      ? "last_ballot"
      : ghostsVote(view)
        ? "ghosts_vote"
        : "vote_on_phones";
    const room = viewingRoom(view, {
      pose: (each) => ({
        mood: tension < NERVOUS_FROM ? "idle" : "accused",
        above: votedMark(each),
        note: !each.voted && (each.absent ? t("sitting_out") : !each.online && t("away")),
      }),
      title: [view.runoff && h("p.label.say", null, t("runoff_stamp")), headline(t(title))],
      prop: ballotBox(cast, voters.length),
      aside: [
        subtitle(view.runoff ? runoffHint(view) : secrecyLine(view)),
        otherVoters(voters.filter(({ id }) => !view.candidates.includes(id))),
      ],
      props: { style: { "--tension": tension }, "data-last": isOneMissing },
    });
    return { ...room, status: waitingFor() };
  },
};

/** @param {View} view */
function countOf({ players }) {
  const voters = players.filter((each) => each.voted || awaited().includes(each));
  const cast = voters.length - awaited().length;
  return { voters, cast, tension: cast / Math.max(1, voters.length - 1) };
}

/** @param {Player} voter */
const votedMark = ({ voted }) =>
  voted && h("i.voted-mark", { role: "img", "aria-label": t("voted") });

/** @type {(cast: number, voters: number) => Markup} */
const ballotBox = (cast, voters) =>
  h(
    "div.ballot-box",
    null,
    cast > 0 && h("i.slip", { key: cast }),
    h("p.count", { dir: "ltr" }, cast, h("span", null, ` / ${voters}`)),
  );

/** @param {Player[]} voters The ghosts, and in a run-off those who are not tied. */
function otherVoters(voters) {
  /** @param {Player} each */
  function voter(each) {
    const isGhost = each.status === "out";
    const name = h("span.unseen", null, each.name, isGhost && ` · ${t("ghost")}`);
    return h("li", { key: each.id, "data-ghost": isGhost }, badge(each), name, votedMark(each));
  }
  const style = { "--voters": voters.length };
  return voters.length > 0 && h("ul.other-voters", { style }, voters.map(voter));
}

/** @param {View} view */
function runoffHint({ candidates }) {
  const [a, b, ...more] = candidates.map((id) => player(id).name);
  const isShort = !more.length && displayEms(a + b) <= MOST_EMS_IN_A_QUESTION;
  return isShort ? t("runoff_between", { a, b }) : t("runoff_hint");
}
