// Questions for the host. Between games they lie over a corner of the lobby. From the deal on the
// room is watching the stage, so they keep to the top bar, one at a time.

import { claimPrompt, newWordsPrompt } from "../../controls/actions.js";
import { h } from "../../shared/ui/dom.js";
import { connectionBanner } from "../../shared/ui/status.js";
import { t } from "../../shared/text/text.js";
import { fullTablePrompt, otherTablePrompt } from "../tables/actions.js";
import { tvPrompt } from "../tv/setup.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

/** @type {(view: View) => Markup[]} The most urgent first. */
const urgent = (view) => [
  connectionBanner(),
  claimPrompt(view),
  newWordsPrompt(view),
  view.you.host && otherTablePrompt(view),
];

/** @type {(view: View) => Markup} */
export const noticesInACorner = (view) =>
  h(
    "section.notices.corner",
    { "aria-label": t("notices") },
    urgent(view),
    view.you.host && [fullTablePrompt(view), tvPrompt(view)],
  );

/** @type {(view: View) => Markup} */
export function noticeInTheBar(view) {
  const first = urgent(view).find(Boolean);
  return first && h("section.notices.in-bar", { "aria-label": t("notices") }, first);
}
