// A verdict, in three stages: the ballots are counted, whoever is out is named, and their role is stamped.

import { acceptGuessAction } from "../../../controls/actions.js";
import { STAMP, TOTALS } from "../../../shared/pacing.js";
import { toneOf } from "../../../shared/reveal.js";
import { table } from "../../../shared/table.js";
import { callsSoFar } from "../../../shared/talk.js";
import { verdictQuip } from "../../../shared/text/quips.js";
import { voidBallotsLine } from "../../../shared/text/round-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { guessMade, spelled } from "../guess/guess.js";
import { VAULT } from "../guess/safe.js";
import { majority } from "../suspects/majority.js";
import { ALLEY, STREET_LAMP } from "./alley.js";
import { exit } from "./exit.js";
import { reactions } from "./reactions.js";
import { tally, totalsLine, uncounted } from "./totals.js";
import { MOST_IN_FULL, MOST_TIED_NAMED, verdict, whatFollows } from "./verdict.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Guessed, Result, View} from "../../../shared/wire.js" */
/** @import {Content, Scene} from "../../types.js" */

/** @type {Scene} */
export const reveal = {
  draw,
  effect({ result }) {
    if (table.revealed === TOTALS) return !!table.frame.landed && "ballot";
    if (table.revealed < STAMP) return "drumroll";
    const tone = result && toneOf(result);
    return tone === "right" ? "caught" : tone;
  },
  cues: (view) => [
    { effect: "tick", mark: view.result?.kind === "guessed" ? spelled(view.result).letters : 0 },
    { effect: "points", mark: hasPlayedOut() ? Object.keys(view.reactions ?? {}).length : 0 },
    { effect: "tick", mark: hasPlayedOut() ? callsSoFar(view).asking.length : 0 },
  ],
};

const hasPlayedOut = () => table.revealed === STAMP && !table.frame.heldView;

/** @type {(view: View) => Content} What the table adds to a verdict comes only after the stamp. */
function draw(view) {
  const { result } = view;
  if (!result) return { body: null };
  const meter = hasPlayedOut() && majority(t("ready_to_go_on"), view);
  const onlookers = hasPlayedOut() && reactions(view);
  if (result.kind === "guessed") {
    const body = guessMade(view, result, onlookers);
    return { body, backdrop: VAULT, meter, others: [acceptGuessAction(view)] };
  }
  if (table.revealed === TOTALS) {
    const body = [alley(tally(view, result)), h("div.pavement", null, uncounted(result))];
    return { body, backdrop: ALLEY };
  }
  const quip = h("p.quip", null, whatFollows(view, result) || verdictQuip(view, result));
  const isForTheHost = table.revealed === STAMP && !view.timer && !meter;
  return {
    body: [verdictInTheAlley(view, result), h("div.pavement", null, onlookers, quip)],
    backdrop: ALLEY,
    meter,
    status:
      voidBallotsLine(result) ||
      (!isATiedCrowd(result) && totalsLine(result)) ||
      (isForTheHost && t("waiting_for_host")),
  };
}

/** @param {Result} result Too many to stand in the one light. */
const isATiedCrowd = ({ outs, tied }) => !outs.length && tied.length > MOST_TIED_NAMED;

/** @param {Markup} middle With nothing beside it. */
const alley = (middle) => h("div.alley", { "data-wide": true }, middle);

/** @type {(view: View, result: Exclude<Result, Guessed>) => Markup} */
function verdictInTheAlley(view, result) {
  const middle = h("section.verdict", null, verdict(view, result));
  if (result.outs.length > MOST_IN_FULL || isATiedCrowd(result)) return alley(middle);
  const [first, second] = result.outs;
  const before = second ? exit(result, first) : STREET_LAMP;
  return h("div.alley", null, before, middle, exit(result, second ?? first));
}
