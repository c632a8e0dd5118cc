// A finished game, round by round, as a row of press cuttings.

import { character } from "../../../../shared/art/portraits.js";
import { player } from "../../../../shared/table.js";
import { shortened } from "../../../../shared/text/shorten.js";
import { t } from "../../../../shared/text/text.js";
import { ems } from "../../../../shared/text/width.js";
import { h } from "../../../../shared/ui/dom.js";
import { onTheFloor } from "../../../parts/drawings.js";
import { banner } from "../banner.js";

/** @import {Markup} from "../../../../shared/types.js" */
/** @import {Result, View} from "../../../../shared/wire.js" */

const ROUNDS_SHOWN = 12;
const MOST_IN_ONE_ROW = 5;
const MOST_FACES = 3;
const NAME_EMS = 11;
const GUESS_EMS = 16;

/** @param {{name: string}} player The ellipsis takes an em. */
const shortName = ({ name }) => (ems(name) <= NAME_EMS ? name : shortened(name, NAME_EMS - 1));

/**
 * One result for each verdict. A tie is left out, because its run-off has the verdict. So is a
 * guess, which repeats the `outs` of the result before it.
 * @param {Result[]} history
 */
const verdictsIn = (history) =>
  history.filter(
    ({ kind, outs: [out] }, at) => kind !== "tie" && (!out || out !== history[at - 1]?.outs[0]),
  );

/** @type {(history: Result[], outs: string[]) => string[]} By those players, whenever they guessed. */
const guessesBy = (history, outs) =>
  history.flatMap((result) => {
    if (result.kind !== "guessed" || !result.guess || !outs.includes(result.guesser)) return [];
    const guess = shortened(result.guess, GUESS_EMS);
    const name = shortName(player(result.guesser));
    return t(outs.length > 1 ? "guessed_by" : "guessed", { name, guess });
  });

/** @type {(view: View) => Markup} */
export function rounds({ history = [] }) {
  const shown = verdictsIn(history).slice(-ROUNDS_SHOWN);
  const isOneRow = shown.length <= MOST_IN_ONE_ROW;
  const style = { "--columns": isOneRow ? shown.length : Math.ceil(shown.length / 2) };
  const entries = shown.map((result) => entry(history, result));
  return [banner(t("round_by_round")), h("ol.rounds", { style, "data-roomy": isOneRow }, entries)];
}

/** @type {(history: Result[], result: Result) => Markup} */
function entry(history, result) {
  const outs = result.outs.map(player);
  const guesses = guessesBy(history, result.outs).join(t("comma"));
  const isAfterATie = history[history.indexOf(result) - 1]?.kind === "tie";
  const detail = guesses || (isAfterATie && t("after_tie"));
  const outcome =
    outs.length > 1
      ? t(result.kind === "removed" ? "left_together" : "out_together", { n: outs.length })
      : t(outs.length ? `role.${outs[0].role}` : "nobody");
  const faces = outs
    .slice(0, MOST_FACES)
    .map((each) => onTheFloor(character(each, each.role === "civilian" ? "cleared" : "unmasked")));
  return h(
    "li",
    {
      title: [...outs.map(({ name }) => name), detail].filter(Boolean).join(t("comma")),
      "data-caught": outs.some(({ role }) => role !== "civilian"),
    },
    h("b.label", null, t("round", { n: result.round || 1 })),
    h("div.round-faces", null, faces),
    outs.length === 1 && h("bdi", null, shortName(outs[0])),
    h("b.outcome", null, outcome),
    detail && h("small", null, detail),
  );
}
