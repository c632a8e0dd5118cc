// Questions for the host. Between games they lie over a corner of the lobby. During a game they
// must not cover the scene, so they go in the header, one at a time.

import { claimPrompt, newWordsPrompt } from "../../controls/prompts.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { connectionBanner } from "../../shared/ui/status.js";
import { classClaimPrompt } from "../classroom/board/claims.js";
import { isTeaching, party } from "../connection.js";
import { storagePrompt } from "../memory/notes.js";
import { otherTablePrompt } from "../tables/actions.js";
import { fullTablePrompt } from "../tables/full-table.js";
import { tvPrompt } from "../tv/setup.js";
import { allClaimsPrompt } from "./all-claims.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

/** @type {(view: View) => Markup[]} The most urgent first. */
function urgent(view) {
  if (isTeaching()) {
    // The class's board has a line of its own for claims.
    const atOneTable = party.showingAll ? [] : [classClaimPrompt(), newWordsPrompt(view)];
    return [connectionBanner(), ...atOneTable, storagePrompt()];
  }
  const allClaims = allClaimsPrompt(view);
  return [
    connectionBanner(),
    allClaims ?? claimPrompt(view),
    newWordsPrompt(view),
    storagePrompt(),
    view.you.host && !allClaims && otherTablePrompt(view),
  ];
}

/** @type {(view: View) => Markup} */
export function noticesInACorner(view) {
  const offers = view.you.host && !isTeaching() && [fullTablePrompt(view), tvPrompt(view)];
  return h("section.notices.corner", { "aria-label": t("notices") }, urgent(view), offers);
}

/** @type {(view: View) => Markup} */
export function noticeInTheBar(view) {
  const first = urgent(view).find(Boolean);
  return first && h("section.notices.in-bar", { "aria-label": t("notices") }, first);
}
