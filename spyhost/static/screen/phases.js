// The big screen during a game. One thing at a time is huge.

import { handsChoice, moreCluesAction } from "../controls/actions.js";
import { h } from "../shared/dom.js";
import { nameTag } from "../shared/parts.js";
import { discussionLine, languageLine, secrecyLine, waitingFor } from "../shared/sentences.js";
import { awaited, findPlayer, player, playersWho } from "../shared/table.js";
import { about, t } from "../shared/text.js";
import { themeLine, twistRule } from "../shared/ways.js";
import { focus, ghostsVote, headline, star, subtitle, tiles, waitingForTheHost } from "./blocks.js";
import { aroundTheBoard } from "./typed.js";

/** @import {Markup, Scene} from "../shared/types.js" */
/** @import {Player, View} from "../shared/wire.js" */
/** @typedef {{note?: string, done?: string, awaited?: boolean}} Standing `done` is a key. */

/**
 * Everyone in this game: `first` in that order, then the rest.
 * @type {(first: Player[], standing: (player: Player) => Standing) => Markup}
 */
function roster(first, standing) {
  const rest = [...playersWho("in"), ...playersWho("out")].filter((each) => !first.includes(each));
  /** @param {Player} each */
  function tag(each) {
    if (each.status === "out" && each.voted === undefined) {
      const role = t(`role.${each.role}`);
      return h("li.tag.out", { key: each.id }, nameTag(each, t("out_as", { role })));
    }
    const { note = false, done, awaited } = standing(each);
    const shown = done ? `✓ ${t(done)}` : each.online ? note : t("away");
    const ghost = each.status === "out" && `${t("ghost")} · `;
    return h(
      "li.tag",
      { key: each.id, "data-awaited": awaited },
      nameTag(each, shown && [ghost, shown]),
    );
  }
  return tiles([...first, ...rest].map(tag));
}

/**
 * A phase in which everyone does one thing, and the room waits for the last.
 * @type {(title: string, hint: string, done: string, instead?: Markup) => Scene}
 */
function rollCall(title, hint, done, instead) {
  const ghosts = playersWho("out").filter((each) => each.voted !== undefined);
  const all = playersWho("in").length + ghosts.length;
  const late = awaited();
  const count = h("p.count", null, all - late.length, h("span", null, ` / ${all}`));
  return {
    body: [
      focus(headline(title), instead || [count, subtitle(hint)]),
      roster([], (each) =>
        late.includes(each) ? { note: t("waiting"), awaited: true } : { done },
      ),
    ],
    status: waitingFor(),
  };
}

/** @type {(view: View) => Scene} */
export function words(view) {
  const rules = view.twists?.map((twist) =>
    h("li.say", null, h("b.label", null, t(`twist.${twist}`)), " ", twistRule(view, twist)),
  );
  const twists = rules && h("ul.twists", { "data-many": rules.length > 2 }, rules);
  const theme = view.theme && h("p.theme.say", null, themeLine(view));
  return rollCall(t("look_at_phones"), t("look_hint"), "seen", twists || theme);
}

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
    const note = [t("now"), t("next")][place - turn] ?? t("place", { n: place + 1 });
    return {
      note: id === view.mime ? `${note} · ${t("twist.mime")}` : note,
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
  const mimes = view.mime === speaker.id;
  const centre = focus(
    mimes
      ? h("p.stamp.moment.say", null, t("twist.mime"))
      : h("p.label", null, t(view.runoff ? "runoff" : "one_clue_from")),
    h("h1.say", null, star(speaker)),
    subtitle(t(mimes ? "mime_hint" : "clue_hint")),
  );
  return { body: [centre, everyone], status: upNext ? about("up_next", upNext) : t("last_clue") };
}

/** @type {(view: View) => Scene} */
export function vote(view) {
  if (view.clue_style) return aroundTheBoard(view);
  if (view.awaits === "ballots") {
    const title = t(ghostsVote(view) ? "ghosts_vote" : "vote_on_phones");
    const [a, b, ...more] = view.candidates.map((id) => player(id).name);
    const runoffHint = more.length ? t("runoff_hint") : t("runoff_between", { a, b });
    return rollCall(title, view.runoff ? runoffHint : secrecyLine(view), "voted");
  }
  /** @param {string} id */
  const choice = (id) =>
    view.you.host
      ? h("li", { key: id }, h("button.tag", handsChoice(id), nameTag(player(id), false)))
      : h("li.tag", { key: id }, nameTag(player(id), false));
  return {
    body: [
      focus(
        headline(t("point")),
        ghostsVote(view) && h("p.label", null, t("ghosts_vote")),
        subtitle(t(view.you.host ? "hands_hint" : "point_hint")),
      ),
      tiles(view.candidates.map(choice)),
    ],
    status: t("waiting_for_host"),
  };
}

/** @type {(view: View) => Scene} */
export function choice(view) {
  const candidates = view.candidates.map((id) =>
    h("li.tag", { key: id }, nameTag(player(id), false)),
  );
  const centre = focus(
    h("p.stamp.moment.say", null, t(`twist.${view.choice}`)),
    h("h1.say", null, awaited().map(star)),
    subtitle(t(`choice.${view.choice}`)),
  );
  return { body: [centre, tiles(candidates)], status: waitingFor() };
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
