// A game's result, as the pages of a newspaper.

import { INK } from "../../../../shared/art/colours.js";
import { flat, line, outlined } from "../../../../shared/art/paths.js";
import { t } from "../../../../shared/text/text.js";
import { h } from "../../../../shared/ui/dom.js";
import { evidenceBoard } from "../../clues/evidence.js";
import { reactions } from "../../reveal/reactions.js";
import { confetti } from "../confetti.js";
import { pageOf, sectionsOf, turnTo } from "../paging.js";
import { points } from "./points.js";
import { rounds } from "./rounds.js";
import { unmasking } from "./unmasking.js";
import { votes } from "./votes.js";
import { words } from "./words.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {View} from "../../../../shared/wire.js" */
/** @import {Content} from "../../../types.js" */
/** @import {Section} from "../paging.js" */

/** @type {Record<Section, {label: string, draw: (view: View) => Markup}>} */
const SECTIONS = {
  words: { label: "words", draw: words },
  unmasked: { label: "ending.unmasked", draw: unmasking },
  scores: { label: "scores", draw: points },
  rounds: { label: "round_by_round", draw: rounds },
  votes: { label: "who_voted", draw: votes },
  clues: { label: "phase.clues", draw: (view) => evidenceBoard(t("phase.clues"), view).body },
};

/** @type {(view: View) => Content} */
export function newspaper(view) {
  const sections = sectionsOf(view);
  const page = sections.find((each) => each === pageOf(view)) ?? "scores";
  // The winner's colour would tell the result before the unmasking does.
  const colour = { "data-winner": page === "words" ? "" : view.winner };
  /** @param {Section} section */
  function tab(section) {
    const onclick = () => turnTo(section, { stays: true });
    return h("button", { "aria-pressed": section === page, onclick }, t(SECTIONS[section].label));
  }
  const masthead = h(
    "div.masthead",
    null,
    reactions(view) || h("b", { "aria-hidden": true }, t("ending.extra")),
    h("div.sections", null, sections.map(tab)),
  );
  const content = h("div.news", { key: page, "data-section": page }, SECTIONS[page].draw(view));
  return {
    backdrop: h("div.news-stand", colour, RAYS, pile(), pile()),
    body: [
      page === "unmasked" && confetti(),
      h("div.newspaper", { ...colour, "data-spread": page === "clues" }, masthead, content),
    ],
  };
}

const RAYS = h(
  "svg.news-rays",
  { viewBox: "-50 -50 100 100", preserveAspectRatio: "xMidYMid slice" },
  Array.from({ length: 18 }, (_, n) =>
    h("path", { d: "M0 0l80-7v14z", transform: `rotate(${n * 20})` }),
  ),
);

/** Bundles of today's edition, tied with string. */
function pile() {
  const bundles = [4, -2, 5, 0].map((x, n) =>
    h(
      "g",
      { transform: `translate(${x + 4} ${76 - n * 22}) rotate(${n % 2 ? 2 : -2} 30 10)` },
      outlined("#efe4c8", "M2 0h56q4 11 0 22H2q-3-11 0-22z"),
      flat("#cdbd95", "M1 17h58l-1 4.5H2z"),
      line("M3 4.5h54M2 9h57M2 13h57M3 17h55", 0.4),
      line("M17 0q-2 11 0 22M43 0q2 11 0 22", 2.4),
      line("M17 0q-2 11 0 22M43 0q2 11 0 22", 1.2, "#c98a3c"),
    ),
  );
  return h("svg.news-pile", { viewBox: "0 0 72 100", stroke: INK, "stroke-width": 1 }, bundles);
}
