// Imposter, the twists, a match and meanings. Fetched only at a table that has one of them.

import { findPlayer, player } from "../../shared/table.js";
import { about, listOf, t } from "../../shared/text/text.js";
import {
  awardText,
  championLine,
  gameOfMatch,
  reasonFor,
  secretsLine,
  themeLine,
  twistRule,
} from "../../shared/text/variant-sentences.js";
import { h } from "../../shared/ui/dom.js";
import { hint, roster } from "../blocks.js";
import { backOf as back, meaningOf as meaning, turnButton as turn } from "../card/back.js";
import { isInLobby } from "../view.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, View} from "../../shared/wire.js" */

export const backOf = back;
export const meaningOf = meaning;
export const turnButton = turn;
export const whyOut = reasonFor;
export const whoHadTheTwists = secretsLine;

/**
 * For the uncovered card. Every card has a line for the hint and for each private twist, so that
 * none stands out. A card with a back needs the room even if there is no line.
 * @type {(view: View, seat: OwnSeat) => Markup}
 */
export function secretsOf(view, seat) {
  const { twists = [] } = view;
  const { lover, avenger } = seat;
  const lines = [
    view.imposter && hintLine(view, seat),
    twists.includes("lovers") &&
      t("your_lover", { name: findPlayer(lover)?.name ?? t("no_lover") }),
    twists.includes("avenger") && t(avenger ? "you_avenge" : "you_do_not_avenge"),
  ].filter(Boolean);
  return (
    (lines.length > 0 || !!view.meanings) && lines.map((line) => h("small.secret", null, line))
  );
}

/** @type {(view: View, seat: OwnSeat) => string} */
function hintLine({ theme }, { word, hint: given }) {
  if (word !== null) return t("no_hint_needed");
  if (!given) return t("no_hint");
  return t("your_hint", { hint: given === theme ? t(`theme.${theme}`, {}, given) : given });
}

/** @type {(view: View) => Markup} */
export function aboveScene(view) {
  const theme = themeLine(view);
  return theme && h("p.label", null, theme);
}

/** @type {(view: View) => Markup} */
export const belowScene = (view) => hint(gameOfMatch(view));

/** @type {(view: View) => Markup} */
export const twistNotes = (view) =>
  view.twists?.map((twist) =>
    h("p.note", null, h("b", null, t(`twist.${twist}`)), h("br"), twistRule(view, twist)),
  );

/** @type {(view: View) => Markup} */
export function betweenGames(view) {
  const names = view.next_twists?.map((twist) => t(`twist.${twist}`));
  return [hint(gameOfMatch(view)), hint(names && t("next_twists", { names: listOf(names) }))];
}

/** @type {(view: View) => Markup} For the help: only what is in play, or in the lobby to come. */
export function helpSections(view) {
  const all = (isInLobby(view) ? view.next_twists : view.twists) ?? [];
  const twists = all.filter((twist) => twist !== "judge" || !findPlayer(view.judge)?.removed);
  /** @type {(title: string, text: string) => Markup} */
  const section = (title, text) => h("section", null, h("h3", null, title), h("p", null, text));
  return [
    twists.map((twist) => section(t(`twist.${twist}`), twistRule(view, twist))),
    view.match && section(t("match"), t("match_rules")),
  ];
}

/** @type {(view: View, id: string) => Markup} To stand under that player's name, at the end. */
export function votesOf({ polls = [] }, id) {
  const named = polls.flatMap(({ ballots, hunches }) => {
    const target = findPlayer(ballots[id] ?? hunches[id]);
    return target ? (id in ballots ? target.name : about("as_a_hunch", target)) : [];
  });
  return named.length > 0 && [h("br"), t("voted_for", { names: listOf(named) })];
}

/** @type {(view: View) => Markup} */
export function podium(view) {
  const { podium: places, awards = [], podium_pending } = view.match ?? {};
  if (podium_pending) return h("p.note.say", null, t("podium_pending"));
  if (!places) return null;
  const best = places.filter(({ place }) => place <= 3);
  const placeOf = Object.fromEntries(best.map((each) => [each.player, each.place]));
  const winners = best.map((each) => player(each.player));
  return h(
    "section.paper.pad.stack",
    null,
    h("h2.say", null, championLine(view)),
    roster(winners, ({ id }) => t("place_n", { n: placeOf[id] })),
    awards.map(awardText).map(awardNote),
  );
}

/** @param {ReturnType<typeof awardText>} award */
const awardNote = ({ title, names, reason }) =>
  h("p", null, h("b", null, title), h("br"), names, h("br"), h("small", null, reason));
