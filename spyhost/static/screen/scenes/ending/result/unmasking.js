// The second page of a result: who won, who was under cover, and what those who were out thought.

import { badge } from "../../../../shared/art/characters.js";
import { character } from "../../../../shared/art/portraits.js";
import { roleOf } from "../../../../shared/board.js";
import { findPlayer } from "../../../../shared/table.js";
import { quip } from "../../../../shared/text/quips.js";
import { t } from "../../../../shared/text/text.js";
import { secretsLine } from "../../../../shared/text/variant-sentences.js";
import { h } from "../../../../shared/ui/dom.js";
import { onTheFloor, SUSPECT } from "../../../parts/drawings.js";
import { fittedDisplay } from "../../../typeface/fitting.js";
import { banner } from "../banner.js";
import { onTarget } from "./votes.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {Player, View} from "../../../../shared/wire.js" */

const MOST_IN_ONE_ROW = 4;
const MOST_NAMED_HUNCHES = 6;
const FEW_HUNCHES = 4;
const MOST_LARGE_HUNCHES = 10;

/** @type {(view: View) => Markup} */
export function unmasking(view) {
  const impostors = view.players
    .filter(({ role }) => role && role !== "civilian")
    .sort((a, b) => Number(!!b.won) - Number(!!a.won));
  const isCrowd = impostors.length > MOST_IN_ONE_ROW;
  const style = { "--columns": isCrowd ? Math.ceil(impostors.length / 2) : impostors.length };
  const facts = [winningGuess(view), secretsLine(view)].filter(Boolean);
  const hunches = hunchList(view, MOST_NAMED_HUNCHES - 2 * facts.length);
  const remark = view.winner && !(hunches && facts.length) && quip(view, view.winner);
  return [
    banner(t(`winner.${view.winner}`), ".winner"),
    h(
      "div.story",
      null,
      h("ul.mugshots", { style, "data-two-rows": isCrowd }, impostors.map(mugshot)),
      h(
        "div.story-column",
        null,
        remark && h("p.pull-quote", null, remark),
        facts.map((fact) => h("p.story-fact", null, fact)),
        hunches,
      ),
    ),
  ];
}

/** @type {(player: Player, at: number) => Markup} */
function mugshot(player, at) {
  const { id, name, status, won } = player;
  return h(
    "li",
    { key: id, style: { "--at": at }, "data-caught": status === "out" && !won },
    h(
      "div.mugshot",
      null,
      onTheFloor(character(player, won ? "winning" : "unmasked")),
      h("div.mugshot-cover", null, onTheFloor(SUSPECT)),
    ),
    h("p.say", null, fittedDisplay(name), " ", h("b.mugshot-role", null, roleOf(player))),
  );
}

/** @param {View} view */
function winningGuess({ history = [] }) {
  const result = history[history.length - 1];
  if (result?.kind !== "guessed") return null;
  const guesser = findPlayer(result.guesser);
  return (
    guesser?.won && result.guess && t("guessed_by", { name: guesser.name, guess: result.guess })
  );
}

/** @type {(view: View, mostNamed: number) => Markup} The right ones first. */
function hunchList({ players, hunches = {} }, mostNamed) {
  const all = players.flatMap((player) => {
    const target = findPlayer(hunches[player.id]);
    return target ? [{ player, target, isRight: target.role !== "civilian" }] : [];
  });
  if (!all.length) return null;
  const isNamed = all.length <= mostNamed;
  /** @param {Player} each */
  const who = (each) => [badge(each), h(isNamed ? "bdi" : "bdi.unseen", null, each.name)];
  const items = all
    .sort((a, b) => Number(b.isRight) - Number(a.isRight))
    .map(({ player, target, isRight }) =>
      h(
        "li",
        { key: player.id, "data-right": isRight },
        who(player),
        h("i.suspects", { role: "img", "aria-label": t("a_hunch") }),
        who(target),
        isRight && onTarget(),
      ),
    );
  return [
    h("h2.label", null, t("ending.hunches")),
    h(
      "ul.hunches",
      {
        "data-named": isNamed,
        "data-few": isNamed && all.length <= FEW_HUNCHES,
        "data-large": all.length <= MOST_LARGE_HUNCHES,
      },
      items,
    ),
  ];
}
