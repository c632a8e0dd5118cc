// The last guess at the word.

import { character } from "../../shared/art/portraits.js";
import { awaited, player, table, whileSame } from "../../shared/table.js";
import { languageLine } from "../../shared/text/round-sentences.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { field, form, submitTheForm } from "../../shared/ui/forms.js";
import { confirm } from "../../shared/ui/overlays.js";
import { headline, hint } from "../blocks.js";
import { draftOf, keepDraft, textBox } from "../moves/drafts.js";
import { forTheHolder, holderTag, moveAsHolder } from "../moves/holder.js";
import { safe } from "./props.js";

/** @import {OwnSeat, View} from "../../shared/wire.js" */
/** @import {Scene, Screen} from "../types.js" */

/** @type {Scene} */
export function guess(view) {
  const [guesser] = awaited();
  const title = headline(about("white_guesses", guesser));
  const advice = t("no_helping");
  const others = {
    body: [h("div.hero", null, character(guesser, "unmasked"), title), hint(advice)],
  };
  // A guess takes thought and hides nothing, so a shared phone does not close it when left alone.
  const own = forTheHolder(view, (seat) => guessForm(view, seat), advice, { isSecret: false });
  return { ...(own ?? others), isVerdictOpen: true };
}

/** @type {(view: View, seat: OwnSeat) => Screen} */
function guessForm(view, seat) {
  /** @param {string} text */
  const send = (text) => moveAsHolder({ type: "guess", seat: seat.id, text });
  /** @param {string} text */
  async function askAndSend(text) {
    const isSameTurn = whileSame(({ step }) => [step, table.draft.holder]);
    const question = () => isSameTurn() && t("final_guess", { text });
    if (await confirm(t("send_guess"), question)) send(text);
  }
  const kept = draftOf(seat.id);
  const picture = seat.pictures?.find((each) => each === kept);
  const box = field(t("guess_label"), {
    name: "text",
    value: picture ? "" : kept,
    required: true,
    maxlength: 60,
    pattern: ".*\\S.*",
    autocorrect: "on",
    oninput: ({ target }) => keepDraft(seat.id, target.value),
  });
  /** @param {string} each */
  function choice(each) {
    function onclick() {
      textBox().value = "";
      keepDraft(seat.id, each);
    }
    return h("button.tag", { "aria-pressed": each === picture, onclick }, each);
  }
  return {
    body: [
      holderTag(view, seat, t(`role.${player(seat.id).role}`)),
      safe(),
      headline(t("one_guess")),
      form((valueOf) => askAndSend(valueOf("text")), box),
      !seat.pictures && hint(t("guess_hint")),
      hint(languageLine(view)),
      seat.pictures && [
        hint(t("pick_picture")),
        h("div.every-picture", null, seat.pictures.map(choice)),
      ],
    ],
    // A picture is marked and then sent, as a ballot is, so there is no question to read.
    action: picture
      ? { label: `${t("guess")} ${picture}`, run: () => send(picture) }
      : { label: t("guess"), run: submitTheForm },
    actionEmoji: "👍",
  };
}
