// The big screen during a game. One thing at a time is huge.

import { handsChoice } from "../controls/actions.js";
import { h } from "../shared/dom.js";
import { badge, fitted, nameTag, waitingFor } from "../shared/parts.js";
import { player, playersWho, STAMP, table, WHO } from "../shared/table.js";
import { t } from "../shared/text.js";

/** @import {View} from "../shared/types.js" */
/** @import {Scene} from "./main.js" */

const headline = (text) => h("h1.say", null, text);
const focus = (...children) => h("section.focus", null, children);
const subtitle = (text) => h("p.subtitle", null, text);
const count = (done, all) => h("p.count", null, done, h("span", null, ` / ${all}`));
const star = (who) => h("div.star", { key: who.id }, badge(who), fitted(who.name));

/** Everyone in this game: `first` in that order, then the rest. `standing` gives each one's note. */
function roster(first, standing) {
  const rest = [...playersWho("in"), ...playersWho("out")].filter((each) => !first.includes(each));
  function tag(each) {
    if (each.status === "out") {
      return h(
        "li.tag.out",
        { key: each.id },
        nameTag(each, t("out_as", { role: t(`role.${each.role}`) })),
      );
    }
    const { note, done, awaited } = standing(each);
    const shown = done ? `✓ ${t(done)}` : each.online ? (note ?? false) : t("away");
    return h("li.tag", { key: each.id, "data-awaited": awaited }, nameTag(each, shown));
  }
  return h("ul.roster", { "data-size": first.length + rest.length }, [...first, ...rest].map(tag));
}

/** A phase in which everyone does one thing, and the room waits for the last. */
function rollCall(title, hint, hasActed, acted) {
  const all = playersWho("in");
  const late = all.filter((each) => !hasActed(each));
  const standing = (each) =>
    hasActed(each) ? { done: acted } : { note: t("waiting"), awaited: true };
  return {
    body: [
      focus(headline(title), count(all.length - late.length, all.length), subtitle(hint)),
      roster([], standing),
    ],
    status: waitingFor(late),
  };
}

/** @type {(view: View) => Scene} */
export const words = () =>
  rollCall(t("look_at_phones"), t("look_hint"), (each) => each.ready, "seen");

/** @type {(view: View) => Scene} */
export function clues(view) {
  const speaker = player(view.speaker);
  const turn = speaker ? view.order.indexOf(speaker.id) : view.order.length;
  const upNext = player(view.order[turn + 1]);
  function standing({ id }) {
    const place = view.order.indexOf(id);
    if (place < 0) return {};
    if (place < turn) return { done: "spoke" };
    return {
      note: [t("now"), t("next")][place - turn] ?? t("place", { n: place + 1 }),
      awaited: place === turn,
    };
  }
  const centre = speaker
    ? [
        h("p.label", null, t(view.runoff ? "runoff" : "one_clue_from")),
        h("h1.say", null, star(speaker)),
        subtitle(t("clue_hint")),
      ]
    : [headline(t("discuss")), subtitle(t("discuss_hint"))];
  return {
    body: [focus(centre), roster(view.order.map(player), standing)],
    status: speaker ? (upNext ? t("up_next", upNext) : t("last_clue")) : t("waiting_for_host"),
  };
}

/** @type {(view: View) => Scene} */
export function vote(view) {
  if (view.voting === "secret") {
    const [a, b, ...more] = view.candidates.map((id) => player(id).name);
    const hint = t(!view.runoff ? "ballot_hint" : more.length ? "runoff_hint" : "runoff_between", {
      a,
      b,
    });
    return rollCall(t("vote_on_phones"), hint, (each) => each.voted, "voted");
  }
  const choice = (id) =>
    view.you.host
      ? h("li", { key: id }, h("button.tag", handsChoice(id), nameTag(player(id), false)))
      : h("li.tag", { key: id }, nameTag(player(id), false));
  return {
    body: [
      focus(headline(t("point")), subtitle(t(view.you.host ? "hands_hint" : "point_hint"))),
      h("ul.roster", { "data-size": view.candidates.length }, view.candidates.map(choice)),
    ],
    status: t("waiting_for_host"),
  };
}

/** @type {(view: View) => Scene} */
export function reveal({ result }) {
  const status = table.stage === STAMP && t("waiting_for_host");
  if ("guess" in result) {
    const guessed = result.guess && h("p.guessed", null, fitted(result.guess));
    const title = headline(t(result.guess ? "wrong_guess" : "no_guess"));
    return {
      status,
      body: h(
        "section.paper.verdict",
        null,
        title,
        guessed,
        result.guess && h("p.stamp", null, t("wrong")),
      ),
    };
  }
  return {
    status,
    body: h("div.reveal", null, totals(result), h("section.paper.verdict", null, verdict(result))),
  };
}

function totals({ votes, tied }) {
  const most = Math.max(...Object.values(votes));
  const ids = Object.keys(votes).length
    ? Object.keys(votes).sort((a, b) => votes[b] - votes[a])
    : tied;
  function row(id) {
    const style = { "--share": votes[id] / most || 0 };
    const leads = table.stage >= WHO && (votes[id] ?? most) === most;
    return h(
      "li.tag",
      { key: id, style, "data-leads": leads },
      nameTag(player(id), false),
      h("b", null, votes[id]),
    );
  }
  return (
    ids.length > 0 &&
    h("ol.totals", { "aria-label": t("totals"), "data-many": ids.length > 7 }, ids.map(row))
  );
}

function verdict(result) {
  if (table.stage < WHO) return headline(t("votes_are_in"));
  const stamp = (text) =>
    h("div.stamp-place", null, table.stage === STAMP && h("p.stamp.say", null, text));
  const out = player(result.out);
  if (out) {
    return [
      h("p.label.say", null, t(result.removed ? "left_the_game" : "voted_out")),
      h("h1.say", null, star(out)),
      stamp(t(`role.${out.role}`)),
    ];
  }
  if (result.tied.length)
    return [headline(t("tie")), subtitle(t("tie_hint")), stamp(t("runoff_stamp"))];
  return [
    headline(t("nobody_out")),
    subtitle(t(result.second_tie ? "second_tie" : "new_round")),
    stamp(t("no_verdict")),
  ];
}

/** @type {(view: View) => Scene} */
export function guess(view) {
  const white = view.players.find((each) => each.role === "white");
  return {
    body: focus(
      h("p.label.say", null, t("last_chance")),
      h("h1.say", null, star(white)),
      subtitle(t("last_chance_hint")),
    ),
    status: waitingFor([white]),
  };
}
