// Questions that a player has put to the host: a claim to a seat, and a wish for new words.

import { act } from "../shared/moves.js";
import { player, table } from "../shared/table.js";
import { about, t } from "../shared/text/text.js";
import { button } from "../shared/ui/buttons.js";
import { h } from "../shared/ui/dom.js";
import { connectionBanner } from "../shared/ui/status.js";
import { can, moveAction } from "./actions.js";
import { answers, prompt } from "./dialogs.js";

/** @import {Action} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */

/** @param {string} id The result includes this id. */
export const sharingAPhoneWith = (id) =>
  table.view?.you.controls?.phones?.find((ids) => ids.includes(id)) ?? [id];

/** @param {View} view A phone without the controls may be asked in place of the one with them. */
const firstClaim = ({ you }) => you.controls?.claims[0] ?? you.rulings?.claims?.[0];

/** What a host must hear of even with a sheet in front of the page. */
export function urgentNews() {
  const claim = table.view && firstClaim(table.view);
  const asking = claim && h("p.banner", null, about("claim_waits", player(claim.player)));
  return [connectionBanner(), asking];
}

/** @param {View} view */
export function newWordsPrompt(view) {
  const game = `${view.table} ${view.game}`;
  if (!view.you.controls?.new_words_asked) return null;
  const keep = { label: t("keep_words"), run: () => act({ type: "keep_words" }) };
  const deal = can(view, "deal") && moveAction("new_words", { type: "deal" });
  return prompt(
    t("somebody_asks"),
    answers(button(keep, "", game), button(deal, ".primary", game)),
  );
}

/** @param {View} view */
export function claimPrompt(view) {
  const claim = firstClaim(view);
  if (!claim) return null;
  const { number } = claim;
  const { name, online } = player(claim.player);
  const n = sharingAPhoneWith(claim.player).length;
  /** @type {(label: string, approve: boolean, phone?: boolean) => Action} */
  const answer = (label, approve, phone) => ({
    label: t(label, { n }),
    run: () => act({ type: "answer_claim", number, approve, phone }),
  });
  const isYours = view.you.seats.some(({ id }) => id === claim.player);
  const question = isYours
    ? t("claim_of_your_seat", { name, number })
    : [t("claim_question", { name, number }), online && ` ${t("claim_online")}`];
  const refuse = button(answer("refuse", false), isYours ? ".primary" : "", number);
  const allow = button(answer("allow", true), isYours ? "" : ".primary", number);
  const allowPhone = n > 1 && !online && button(answer("allow_phone", true, true), "", number);
  return prompt(question, [answers(refuse, allow), allowPhone], number);
}
