// The first page of a result: the words, and nothing yet of who had which.

import { ENVELOPE } from "../../../../shared/art/envelope.js";
import { authorsLine, sharedCluesLine } from "../../../../shared/text/round-sentences.js";
import { t } from "../../../../shared/text/text.js";
import { ems } from "../../../../shared/text/width.js";
import { h } from "../../../../shared/ui/dom.js";
import { SUSPECT } from "../../../parts/drawings.js";
import { secondLine } from "../../../second-language.js";
import { displayEms } from "../../../typeface/fitting.js";
import { banner } from "../banner.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {View, Words} from "../../../../shared/wire.js" */

const MOST_FIGURES = 9;
const SHARE_ON_ONE_LINE = 0.62; // Several words may take two lines.

const CIVILIAN = h(
  "svg",
  { viewBox: "0 0 40 44", "aria-hidden": true },
  h("path", { d: "M2 44q1-11 12-13a11.5 12.5 0 1 1 12 0q11 2 12 13z", fill: "#11151f" }),
);

/** @type {(view: View) => Markup} */
export function words(view) {
  const dealt = view.you.words ?? view.words;
  if (!dealt) return null;
  const hasTwo = view.setup.spies > 0;
  const clues = sharedCluesLine(view);
  const byline = authorsLine(view);
  return [
    banner(t(hasTwo ? "ending.the_words" : "ending.the_word")),
    h(
      "div.words",
      { "data-two": hasTwo },
      word(view, dealt, "civilian"),
      hasTwo && word(view, dealt, "spy"),
    ),
    h(
      "div.words-notes",
      null,
      byline && h("p.byline.say", null, ENVELOPE, byline),
      clues && h("p", null, clues),
    ),
  ];
}

/** @type {(view: View, dealt: Words, side: "civilian"|"spy") => Markup} */
function word({ players, imposter }, dealt, side) {
  const holders = players.filter(({ role }) => role === side).length;
  const label = !imposter && t(`word.${side}`); // There, it would only repeat the headline.
  const picture = dealt[`${side}_picture`] ?? "";
  // A host's own word already includes its picture.
  const [, name, note = ""] =
    /^(.*?)([(（].*[)）])?$/s.exec(dealt[side].replace(picture, "")) ?? [];
  const width = Math.max(SHARE_ON_ONE_LINE * displayEms(name), ...name.split(" ").map(displayEms));
  const meaning = dealt[`${side}_meaning`];
  const figure = side === "spy" ? SUSPECT : CIVILIAN;
  return h(
    "div.word",
    {
      "data-side": side,
      "data-picture": !!picture,
      "data-meant": !!meaning,
      "data-several": name.trim().includes(" "),
    },
    label && h("p.label.say", null, label),
    h(
      "p.word-text",
      null,
      picture && h("span.word-picture", null, picture),
      h(
        "bdi.fit.display.say",
        { style: { "--ems": width || 1 } },
        name,
        note && h("small", null, note),
      ),
      secondLine(dealt[side]),
      meaning &&
        h("bdi.word-meaning.say", { style: { "--square": Math.sqrt(ems(meaning)) } }, meaning),
    ),
    !meaning && h("div.word-holders", null, Array(Math.min(holders, MOST_FIGURES)).fill(figure)),
  );
}
