// Who voted for whom in a match: one vote at a time, with each suspect's accusers.

import { badge } from "../../../../shared/art/characters.js";
import { character } from "../../../../shared/art/portraits.js";
import { roleOf } from "../../../../shared/board.js";
import { draft, table } from "../../../../shared/table.js";
import { t } from "../../../../shared/text/text.js";
import { h } from "../../../../shared/ui/dom.js";
import { banner } from "../banner.js";
import { pollsWithNames } from "../paging.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {Player, ShownBallots, View} from "../../../../shared/wire.js" */

const MOST_ROOMY_SUSPECTS = 4;
const MOST_ROOMY_VOTERS = 12;
const MOST_LARGE_VOTERS = 8;
const MOST_TABS = 6;

export const onTarget = () => h("b.on-target", { role: "img", "aria-label": t("on_target") }, "✓");

/** @param {ShownBallots} poll */
const nameOf = ({ runoff, round }) => t(runoff ? "runoff_of" : "round", { n: round });

/** @type {(view: View) => Markup} */
export function votes(view) {
  const polls = pollsWithNames(view);
  const at = table.draft.poll ?? 0;
  const { ballots, hunches } = polls[at];
  const named = { ...hunches, ...ballots };
  const suspects = view.players
    .map((suspect) => ({
      suspect,
      voters: view.players.filter(({ id }) => named[id] === suspect.id),
    }))
    .filter(({ voters }) => voters.length)
    .sort((a, b) => b.voters.length - a.voters.length);
  const isCrowded =
    suspects.length > MOST_ROOMY_SUSPECTS || Object.keys(named).length > MOST_ROOMY_VOTERS;
  const isFew =
    suspects.length < MOST_ROOMY_SUSPECTS && Object.keys(named).length <= MOST_LARGE_VOTERS;
  const rows = suspects.map(({ suspect, voters }) => row(polls[at], suspect, voters, isCrowded));
  return [
    h("div.polls-heading", null, banner(t("who_voted")), pollTabs(polls, at)),
    h("ul.suspect-list", { key: at, "data-dense": isCrowded, "data-few": isFew }, rows),
  ];
}

/** @type {(polls: ShownBallots[], at: number) => Markup} Those around the one on show. */
function pollTabs(polls, at) {
  const first = Math.max(0, Math.min(at - MOST_TABS / 2, polls.length - MOST_TABS));
  const tabs = polls.map((poll, n) => {
    const props = { key: n, "aria-pressed": n === at, onclick: () => draft({ poll: n }) };
    return h("button", props, nameOf(poll));
  });
  return h("div.poll-tabs", null, tabs.slice(first, first + MOST_TABS));
}

/** @type {(poll: ShownBallots, suspect: Player, voters: Player[], isSmall: boolean) => Markup} */
function row({ ballots, runoff }, suspect, voters, isSmall) {
  const isImpostor = suspect.role !== "civilian";
  /** @param {Player} voter */
  function chip(voter) {
    // Only a round's first vote scores.
    const isRight = !runoff && voter.role === "civilian" && isImpostor;
    return h(
      "li",
      { key: voter.id, "data-right": isRight },
      badge(voter),
      h("bdi", null, voter.name),
      !(voter.id in ballots) && h("small", null, t("a_hunch")),
      isRight && onTarget(),
    );
  }
  const face = isSmall ? badge(suspect) : character(suspect, isImpostor ? "unmasked" : "cleared");
  return h(
    "li",
    { key: suspect.id, "data-impostor": isImpostor },
    h(
      "div.voted-for",
      null,
      face,
      h(
        "p",
        null,
        h("bdi", null, suspect.name),
        h(isSmall ? "span.unseen" : "small", null, roleOf(suspect)),
      ),
    ),
    h("ul.voters", null, voters.map(chip)),
  );
}
