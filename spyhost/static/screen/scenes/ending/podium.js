// The podium that ends a match, and the awards.

import { character } from "../../../shared/art/portraits.js";
import { player } from "../../../shared/table.js";
import { namesOf } from "../../../shared/text/player-sentences.js";
import { t } from "../../../shared/text/text.js";
import { awardText } from "../../../shared/text/variant-sentences.js";
import { h } from "../../../shared/ui/dom.js";
import { fitted } from "../../../shared/ui/names.js";

/** @import {Award, Place, View} from "../../../shared/wire.js" */

const NAMES_EMS = 42;

/** @param {View} view */
export function podium({ match }) {
  const { podium: places = [], awards = [] } = match ?? {};
  // The winner stands in the middle.
  const steps = [2, 1, 3].map((place) => step(places.filter((each) => each.place === place)));
  /** @param {Award} award */
  function card(award) {
    const { title, names, reason } = awardText(award);
    const mood = award.kind === "scapegoat" ? "cleared" : "arriving";
    const face = character(player(award.players[0]), mood);
    const text = [h("b.label", null, title), h("b", null, names), h("small", null, reason)];
    return h("li.paper", null, face, h("p.say", null, text));
  }
  const cards = awards.map(card);
  return [h("ol.centred-row.podium", null, steps), cards.length > 0 && h("ul.awards", null, cards)];
}

/** @param {Place[]} sharing */
function step(sharing) {
  if (!sharing.length) return h("li", { "aria-hidden": true });
  const [{ place, score }] = sharing;
  const players = sharing.map((each) => player(each.player));
  const names =
    players.length === 1 ? fitted(players[0].name) : h("b", null, namesOf(players, NAMES_EMS));
  const faces = players.map((each) => character(each, place === 1 ? "winning" : "arriving"));
  return h(
    "li",
    { "data-place": place },
    h("div.podium-faces", { "data-many": players.length > 3 }, faces),
    names,
    h("p.podium-step", null, h("b", null, place), t("points", { n: score })),
  );
}
