// A match: choosing its length, and ending it early.

import { t } from "../shared/text/text.js";
import { button } from "../shared/ui/buttons.js";
import { h } from "../shared/ui/dom.js";
import { select } from "../shared/ui/forms.js";
import { endMatchAction } from "./actions.js";
import { change, chips, current } from "./inputs.js";
import { numbers } from "./limits.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {Controls, View} from "../shared/wire.js" */

const USUAL_GAMES = [0, 3, 5, 10];
const MOST_GAMES = 20;

/** @type {(n: number) => [number, string]} */
const length = (n) => [n, n ? t("games", { n }) : t("free_play")];

/** @type {(view: View, controls: Controls) => Markup} */
export function matchChoice(view, controls) {
  const { match } = current(controls);
  const every = numbers(1, MOST_GAMES).map(([n]) => length(n));
  return h(
    "div.stack",
    null,
    chips(controls, "match", [...new Set([...USUAL_GAMES, match])].map(length)),
    match > 0 && select(t("match_length"), every, match, (n) => change({ match: n })),
    match > 0 && h("p.hint", null, t("points_kept_apart")),
    button(endMatchAction(view)),
  );
}
