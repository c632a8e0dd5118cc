// The big screen during a game. One thing at a time is huge.

import { acceptGuessAction, handsChoice, moreCluesAction } from "../controls/actions.js";
import { h } from "../shared/dom.js";
import { badge, fitted, nameTag } from "../shared/parts.js";
import { discussionLine, languageLine, waitingFor } from "../shared/sentences.js";
import { awaited, findPlayer, player, playersWho, STAMP, table, WHO } from "../shared/table.js";
import { about, t } from "../shared/text.js";
import { barsFor, tiles } from "./blocks.js";
import { aroundTheBoard } from "./typed.js";

/** @import {Markup, Maybe, Scene} from "../shared/types.js" */
/** @import {Guessed, Player, Result, View} from "../shared/wire.js" */
/** @typedef {{note?: string, done?: string, awaited?: boolean}} Standing `done` is a key. */

/** @param {string} text */
const headline = (text) => h("h1.say", null, text);
/** @param {...Markup} children */
const focus = (...children) => h("section.focus", null, children);
/** @param {Maybe<string>} text */
const subtitle = (text) => text && h("p.subtitle", null, text);
/** @param {View} view */
const waitingForTheHost = ({ timer }) => !timer && t("waiting_for_host");
/** @param {Player} who */
const star = (who) => h("div.star", { key: who.id }, badge(who), fitted(who.name));

/**
 * Everyone in this game: `first` in that order, then the rest.
 * @type {(first: Player[], standing: (player: Player) => Standing) => Markup}
 */
function roster(first, standing) {
  const rest = [...playersWho("in"), ...playersWho("out")].filter((each) => !first.includes(each));
  /** @param {Player} each */
  function tag(each) {
    if (each.status === "out") {
      const role = t(`role.${each.role}`);
      return h("li.tag.out", { key: each.id }, nameTag(each, t("out_as", { role })));
    }
    const { note = false, done, awaited } = standing(each);
    const shown = done ? `✓ ${t(done)}` : each.online ? note : t("away");
    return h("li.tag", { key: each.id, "data-awaited": awaited }, nameTag(each, shown));
  }
  return tiles([...first, ...rest].map(tag));
}

/**
 * A phase in which everyone does one thing, and the room waits for the last.
 * @type {(title: string, hint: string, done: string) => Scene}
 */
function rollCall(title, hint, done) {
  const all = playersWho("in").length;
  const late = awaited();
  const count = h("p.count", null, all - late.length, h("span", null, ` / ${all}`));
  return {
    body: [
      focus(headline(title), count, subtitle(hint)),
      roster([], (each) =>
        late.includes(each) ? { note: t("waiting"), awaited: true } : { done },
      ),
    ],
    status: waitingFor(),
  };
}

/** @type {(view: View) => Scene} */
export const words = () => rollCall(t("look_at_phones"), t("look_hint"), "seen");

/** @type {(view: View) => Scene} */
export function clues(view) {
  if (view.clue_style) return aroundTheBoard(view);
  const speaker = findPlayer(view.speaker);
  const turn = speaker ? view.order.indexOf(speaker.id) : view.order.length;
  const upNext = findPlayer(view.order[turn + 1]);
  /** @type {(player: Player) => Standing} */
  function standing({ id }) {
    const place = view.order.indexOf(id);
    if (place < 0) return {};
    if (place < turn) return { done: "spoke" };
    return {
      note: [t("now"), t("next")][place - turn] ?? t("place", { n: place + 1 }),
      awaited: place === turn,
    };
  }
  const everyone = roster(view.order.map(player), standing);
  if (!speaker) {
    const centre = focus(headline(t("discuss")), subtitle(discussionLine(view)));
    return {
      body: [centre, everyone],
      status: waitingForTheHost(view),
      others: [moreCluesAction(view)],
    };
  }
  const centre = focus(
    h("p.label", null, t(view.runoff ? "runoff" : "one_clue_from")),
    h("h1.say", null, star(speaker)),
    subtitle(t("clue_hint")),
  );
  return { body: [centre, everyone], status: upNext ? about("up_next", upNext) : t("last_clue") };
}

/** @type {(view: View) => Scene} */
export function vote(view) {
  if (view.clue_style) return aroundTheBoard(view);
  if (view.awaits === "ballots") {
    const [a, b, ...more] = view.candidates.map((id) => player(id).name);
    const runoffHint = more.length ? t("runoff_hint") : t("runoff_between", { a, b });
    return rollCall(t("vote_on_phones"), view.runoff ? runoffHint : t("ballot_hint"), "voted");
  }
  /** @param {string} id */
  const choice = (id) =>
    view.you.host
      ? h("li", { key: id }, h("button.tag", handsChoice(id), nameTag(player(id), false)))
      : h("li.tag", { key: id }, nameTag(player(id), false));
  return {
    body: [
      focus(headline(t("point")), subtitle(t(view.you.host ? "hands_hint" : "point_hint"))),
      tiles(view.candidates.map(choice)),
    ],
    status: t("waiting_for_host"),
  };
}

/** @type {(view: View) => Scene} */
export function reveal(view) {
  const { result } = view;
  if (!result) return { body: null };
  const paper = h(
    "section.paper.verdict",
    null,
    table.stage < WHO ? headline(t("votes_are_in")) : verdict(result),
  );
  return {
    body: h("div.reveal", null, result.kind !== "guessed" && totals(result), paper),
    status: table.stage === STAMP && waitingForTheHost(view),
    others: [acceptGuessAction(view)],
  };
}

/** @param {Result} result */
function totals({ votes, tied, outs }) {
  const most = Math.max(...Object.values(votes));
  const ranked = Object.keys(votes).sort((a, b) => votes[b] - votes[a]);
  const ids = ranked.length ? ranked : tied;
  /** @param {string} id */
  function row(id) {
    const style = { "--share": votes[id] / most || 0 };
    const leads = table.stage >= WHO && ((votes[id] ?? most) === most || outs.includes(id));
    const props = { key: id, style, "data-leads": leads };
    return h("li.tag", props, nameTag(player(id), false), h("b", null, votes[id]));
  }
  return ids.length > 0 && barsFor(t("totals"), ids.map(row));
}

/** @param {string} text */
const stamp = (text) =>
  h("div.stamp-place", null, table.stage === STAMP && h("p.stamp.say", null, text));

/** @type {(result: Result) => Markup[]} */
function verdict(result) {
  switch (result.kind) {
    case "voted_out":
      return unmasked(result.outs.map(player), "voted_out");
    case "removed":
      return unmasked(result.outs.map(player), "left_the_game");
    case "tie":
      return [headline(t("tie")), subtitle(t("tie_hint")), stamp(t("runoff_stamp"))];
    case "second_tie":
      return [headline(t("nobody_out")), subtitle(t("second_tie")), stamp(t("no_verdict"))];
    case "no_votes":
      return [headline(t("nobody_out")), subtitle(t("new_round")), stamp(t("no_verdict"))];
    case "guessed":
      return wrongGuess(result);
  }
}

/** @type {(outs: Player[], how: string) => Markup[]} */
function unmasked(outs, how) {
  const label = h("p.label.say", null, t(how));
  const [first, ...others] = outs;
  if (!others.length)
    return [label, h("h1.say", null, star(first)), stamp(t(`role.${first.role}`))];
  /** @param {Player} each */
  const half = (each) =>
    h("div", { key: each.id }, h("h2.say", null, star(each)), stamp(t(`role.${each.role}`)));
  if (outs.length === 2) return [h("h1", null, label), h("div.pair", null, outs.map(half))];
  const tags = outs.map((each) =>
    h(
      "li.tag.say",
      { key: each.id },
      nameTag(each, table.stage === STAMP && t(`role.${each.role}`)),
    ),
  );
  return [h("h1", null, label), tiles(tags)];
}

/** @type {(result: Guessed) => Markup[]} */
function wrongGuess({ guess }) {
  if (!guess) return [headline(t("no_guess"))];
  return [
    headline(t("wrong_guess")),
    h("p.guessed", null, fitted(guess)),
    h("p.stamp", null, t("wrong")),
  ];
}

/** @type {(view: View) => Scene} */
export const guess = (view) => ({
  body: focus(
    h("p.label.say", null, t("last_chance")),
    h("h1.say", null, awaited().map(star)),
    subtitle(t("last_chance_hint")),
    subtitle(languageLine(view)),
  ),
  status: waitingFor(),
});
