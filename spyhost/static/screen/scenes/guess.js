// An impostor who has been caught guesses the civilians' word.

import { awaited } from "../../shared/table.js";
import { waitingFor } from "../../shared/text/player-sentences.js";
import { languageLine } from "../../shared/text/round-sentences.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { featured, middle, subtitle } from "../parts/blocks.js";

/** @type {import("../types.js").Scene} */
export const guess = {
  effect: () => "twist",
  music: () => "tension",
  draw(view) {
    const guesser = awaited().map((each) => featured(each, "unmasked"));
    const marks = [0, 1, 2].map((place) => h("i", { style: { "--place": place } }, "?"));
    const body = middle(
      h("p.label.say", null, t("last_chance")),
      h("h1.say", null, guesser),
      h("p.paper.unknown-word", { "aria-hidden": true }, marks),
      subtitle(t("last_chance_hint")),
      subtitle(languageLine(view)),
    );
    return { body, status: waitingFor() };
  },
};
