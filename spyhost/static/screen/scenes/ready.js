// Everyone looks at their word.

import { waitingFor } from "../../shared/text/player-sentences.js";
import { quip } from "../../shared/text/quips.js";
import { t } from "../../shared/text/text.js";
import { themeLine, twistRule } from "../../shared/text/variant-sentences.js";
import { h } from "../../shared/ui/dom.js";
import { headline, middle, quipLine, subtitle } from "../parts/blocks.js";
import { whoHasMoved } from "../parts/roster.js";

/** @type {import("../types.js").Scene} */
export const ready = {
  effect: () => "deal",
  music: () => "lobby",
  draw(view) {
    const rules = view.twists?.map((twist) =>
      h("li.say", null, h("b.label", null, t(`twist.${twist}`)), " ", twistRule(view, twist)),
    );
    const twists = rules && h("ul.twists", { "data-many": rules.length > 2 }, rules);
    const theme = view.theme && h("p.theme.say", null, themeLine(view));
    const centre = middle(
      !twists && h("div.paper.dossier", null, h("p.stamp", null, t("top_secret"))),
      headline(t("look_at_phones")),
      twists || theme || [subtitle(t("look_hint")), quipLine(quip(view, "words"))],
    );
    return { body: [centre, whoHasMoved("seen")], status: waitingFor() };
  },
};
