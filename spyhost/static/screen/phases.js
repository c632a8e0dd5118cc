// The big screen during a game. One thing at a time is huge.

import { handsChoice } from "../controls/actions.js";
import { h } from "../shared/ui/dom.js";
import { quip } from "../shared/text/quips.js";
import { languageLine } from "../shared/text/round-sentences.js";
import { secrecyLine } from "../shared/text/round-sentences.js";
import { waitingFor } from "../shared/text/player-sentences.js";
import { awaited, findPlayer, player, table } from "../shared/table.js";
import { playersWho } from "../shared/players.js";
import { about, t } from "../shared/text/text.js";
import { themeLine, twistRule } from "../shared/text/variant-sentences.js";
import {
  aside,
  focus,
  ghostsVote,
  headline,
  portrait,
  star,
  subtitle,
  tiles,
} from "./parts/blocks.js";
import { roster } from "./parts/roster.js";
import { discussion } from "./scenes/discussion.js";
import { aroundTheBoard } from "./board/layout.js";

/** @import {Markup, Scene} from "../shared/types.js" */
/** @import {Player, View} from "../shared/wire.js" */
/** @import {Standing} from "./parts/roster.js" */

/** @type {(centre: Markup, done: string) => Scene} Everyone does one thing, and the room waits. */
function rollCall(centre, done) {
  const late = awaited();
  /** @type {(player: Player) => Standing} */
  const standing = (each) =>
    late.includes(each)
      ? { note: t("waiting"), awaited: true, mood: late.length > 1 ? "idle" : "accused" }
      : { done, mood: "arriving" };
  return { body: [focus(centre), roster([], standing)], status: waitingFor() };
}

/** @type {(view: View) => Scene} */
export function words(view) {
  const rules = view.twists?.map((twist) =>
    h("li.say", null, h("b.label", null, t(`twist.${twist}`)), " ", twistRule(view, twist)),
  );
  const twists = rules && h("ul.twists", { "data-many": rules.length > 2 }, rules);
  const theme = view.theme && h("p.theme.say", null, themeLine(view));
  const file = h("div.paper.dossier", null, h("p.stamp", null, t("top_secret")));
  const centre = [
    !twists && file,
    headline(t("look_at_phones")),
    twists || theme || [subtitle(t("look_hint")), aside(quip(view, "words"))],
  ];
  return rollCall(centre, "seen");
}

/** @type {(view: View) => Scene} */
export function clues(view) {
  if (view.clue_style) return aroundTheBoard(view);
  const speaker = findPlayer(view.speaker);
  if (!speaker) return discussion(view);
  const turn = view.order.indexOf(speaker.id);
  const upNext = findPlayer(view.order[turn + 1]);
  /** @type {(player: Player) => Standing} */
  function standing({ id }) {
    const place = view.order.indexOf(id);
    if (place < 0) return {};
    if (view.timed_out?.includes(id)) return { note: t("timed_out") };
    if (place < turn) return { done: "spoke" };
    const note = [t("now"), t("next")][place - turn] ?? `${place + 1}`;
    return {
      note: id === view.mime ? `${note} · ${t("twist.mime")}` : note,
      awaited: place === turn,
    };
  }
  const mimes = view.mime === speaker.id;
  const centre = focus(
    mimes
      ? h("p.stamp.moment.say", null, t("twist.mime"))
      : h("p.label.say", { key: speaker.id }, t(view.runoff ? "runoff" : "one_clue_from")),
    h("h1.say.spotlight", null, star(speaker, mimes ? "arriving" : "speaking")),
    subtitle(t(mimes ? "mime_hint" : "clue_hint")),
  );
  return {
    body: [centre, roster(view.order.map(player), standing)],
    status: upNext ? about("up_next", upNext) : t("last_clue"),
  };
}

/** @type {(view: View) => Scene} */
export function vote(view) {
  if (view.clue_style) return aroundTheBoard(view);
  return view.awaits === "ballots" ? ballots(view) : showOfHands(view);
}

/** @type {(view: View) => Scene} */
function ballots(view) {
  const [a, b, ...more] = view.candidates.map((id) => player(id).name);
  const runoffHint = more.length ? t("runoff_hint") : t("runoff_between", { a, b });
  const all = [...playersWho("in"), ...playersWho("out")].filter(
    (each) => each.voted !== undefined,
  ).length;
  const cast = all - awaited().length;
  const box = h(
    "div.ballot-box",
    { "data-last": cast === all - 1 },
    h("i.slip", { key: cast, "data-drops": cast > 0 }),
    h("p.count", null, cast, h("span", null, ` / ${all}`)),
  );
  const isTheLast = cast === all - 1;
  const title = headline(
    t(ghostsVote(view) ? "ghosts_vote" : isTheLast ? "last_ballot" : "vote_on_phones"),
  );
  return rollCall([title, box, subtitle(view.runoff ? runoffHint : secrecyLine(view))], "voted");
}

/** @type {(view: View) => Scene} */
function showOfHands(view) {
  const { count } = table.frame;
  /** @param {string} id */
  function choice(id) {
    const face = portrait(player(id), table.draft.hands?.includes(id) ? "accused" : "idle");
    return view.you.host
      ? h("li", { key: id }, h("button.tag", handsChoice(id), face))
      : h("li.tag", { key: id }, face);
  }
  const centre = focus(
    h("h1.call.say", { key: count }, count ?? t("point")),
    ghostsVote(view) && h("p.label", null, t("ghosts_vote")),
    subtitle(t(view.you.host && !count ? "hands_hint" : "point_hint")),
  );
  return {
    body: [centre, tiles(view.candidates.map(choice))],
    status: !count && t("waiting_for_host"),
  };
}

/** @type {(view: View) => Scene} */
export function choice(view) {
  const candidates = view.candidates.map((id) =>
    h("li.tag", { key: id }, portrait(player(id), "accused")),
  );
  const centre = focus(
    h("p.stamp.moment.say", null, t(`twist.${view.choice}`)),
    h(
      "h1.say",
      null,
      awaited().map((each) => star(each, "speaking")),
    ),
    subtitle(t(`choice.${view.choice}`)),
  );
  return { body: [centre, tiles(candidates)], status: waitingFor() };
}

/** @type {(view: View) => Scene} */
export const guess = (view) => ({
  body: focus(
    h("p.label.say", null, t("last_chance")),
    h(
      "h1.say",
      null,
      awaited().map((each) => star(each, "unmasked")),
    ),
    h(
      "p.paper.blank",
      { "aria-hidden": true },
      h("i", null, "?"),
      h("i", null, "?"),
      h("i", null, "?"),
    ),
    subtitle(t("last_chance_hint")),
    subtitle(languageLine(view)),
  ),
  status: waitingFor(),
});
