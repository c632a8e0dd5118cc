// A finished game, round by round.

import { badge } from "../../../shared/art/characters.js";
import { player } from "../../../shared/table.js";
import { shortened } from "../../../shared/text/shorten.js";
import { t } from "../../../shared/text/text.js";
import { ems } from "../../../shared/text/width.js";
import { h } from "../../../shared/ui/dom.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Result} from "../../../shared/wire.js" */

const ROUNDS_SHOWN = 14;
const ROUNDS_WITH_DETAIL = 5;
const NAME_EMS = 7;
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

/** @type {(history: Result[], isCrowded: boolean) => Markup} */
export function rounds(history, isCrowded) {
  const shown = verdictsIn(history).slice(-ROUNDS_SHOWN);
  const roomy = !isCrowded && shown.length <= ROUNDS_WITH_DETAIL;
  /** @param {Result} result */
  function entry(result) {
    const outs = result.outs.map(player);
    const round = result.round || 1;
    const guesses = guessesBy(history, result.outs).join(t("comma"));
    const isAfterATie = history[history.indexOf(result) - 1]?.kind === "tie";
    const detail = guesses || (isAfterATie && t("after_tie"));
    const outcome =
      outs.length > 1
        ? t(result.kind === "removed" ? "left_together" : "out_together", { n: outs.length })
        : t(outs.length ? `role.${outs[0].role}` : "nobody");
    const who = outs.length === 1 && outs[0];
    const named = roomy && who;
    const notes = [named && outcome, (roomy || guesses) && detail].filter(Boolean);
    return h(
      "li.centred-row",
      { title: [...outs.map(({ name }) => name), detail].filter(Boolean).join(t("comma")) },
      h("b.label", null, roomy ? t("round", { n: round }) : round),
      h(
        "span.centred-row.outcome",
        null,
        who && badge(who),
        who && (named ? h("bdi", null, shortName(who)) : h("span.unseen", null, who.name)),
        !who && result.kind !== "removed" && outs.map(badge),
        !named && outcome,
      ),
      notes.length > 0 && h("small", null, notes.join(" · ")),
    );
  }
  const props = { "aria-label": t("round_by_round"), "data-roomy": roomy };
  return h("ol.centred-row.rounds", props, shown.map(entry));
}
