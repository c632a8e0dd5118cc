// The briefing: everyone looks at their word.

import { waitingFor } from "../../../shared/text/player-sentences.js";
import { quip } from "../../../shared/text/quips.js";
import { watchersLine } from "../../../shared/text/round-sentences.js";
import { t } from "../../../shared/text/text.js";
import { themeLine, twistRule } from "../../../shared/text/variant-sentences.js";
import { h } from "../../../shared/ui/dom.js";
import { headline, quipLine, saidInBoth } from "../../parts/blocks.js";
import { DESK } from "./desk.js";
import { dossiers } from "./dossiers.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {View} from "../../../shared/wire.js" */

/** @type {import("../../types.js").Scene} */
export const ready = {
  effect: () => "deal",
  music: () => "lobby",
  draw: (view) => ({
    backdrop: DESK,
    body: h("div.briefing", { "data-settles": true }, orders(view), dossiers(view)),
    status: waitingFor(),
  }),
};

/** @type {(view: View) => Markup} The sheet with what to do, and a card for each twist. */
function orders(view) {
  const twists = view.twists ?? [];
  const cards = twists.map((twist) =>
    h("li.say", null, h("b.label", null, t(`twist.${twist}`)), " ", twistRule(view, twist)),
  );
  const theme = themeLine(view);
  const isShared = view.you.controls?.phones?.length;
  const hint = watchersLine(view.players) || t(isShared ? "look_hint_shared" : "look_hint");
  const cardCount = twists.length + (theme ? 1 : 0);
  return h(
    "section.orders",
    { "data-cards": cardCount > 2 ? "many" : cardCount > 1 ? "two" : cardCount > 0 && "one" },
    h(
      "div.orders-sheet",
      null,
      cardCount < 2 && h("p.stamp", null, t("top_secret")),
      headline(t("look_at_phones")),
      cardCount < 2 && h("p.orders-hint", null, hint),
      !cardCount && quipLine(quip(view, "words")),
    ),
    theme && saidInBoth("p.category-card", theme),
    twists.length > 0 && h("ul.twist-cards", null, cards),
  );
}
