// The Judge or the Avenger chooses who goes out.

import { awaited, player } from "../../shared/table.js";
import { waitingFor } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { featured, middle, subtitle, tile, tiles } from "../parts/blocks.js";

/** @type {import("../types.js").Scene} */
export const choice = {
  effect: () => "twist",
  music: () => "tension",
  draw(view) {
    const chooser = awaited().map((each) => featured(each, "speaking"));
    const candidates = view.candidates.map((id) => tile(player(id), "accused"));
    const centre = middle(
      h("p.stamp.twist-name.say", null, t(`twist.${view.choice}`)),
      h("h1.say", null, chooser),
      subtitle(t(`choice.${view.choice}`)),
    );
    return { body: [centre, tiles(candidates)], status: waitingFor() };
  },
};
