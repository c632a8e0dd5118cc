// The lines that need no typing. Each guest reads them in their own language.

import { move } from "../../shared/moves.js";
import { findPlayer, table, whileSame } from "../../shared/table.js";
import { isAboutSomebody, LINES } from "../../shared/talk.js";
import { remarkText } from "../../shared/text/table-talk.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { select } from "../../shared/ui/forms.js";
import { sheet } from "../../shared/ui/overlays.js";
import { handTo } from "../moves/holder.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Line} from "../../shared/wire.js" */
/** @typedef {{line: Line, target?: string}} Choice */

/** @param {string} seat They are about whomever it points at, until it chooses somebody else. */
export async function offerReadyLines(seat) {
  const isStillOffered = whileSame(({ step }) => [step, table.draft.holder]);
  let about = table.view?.pointing?.[seat];
  /** @param {string|undefined} id */
  function choose(id) {
    about = id;
    redraw();
  }
  /** @type {(close: (choice?: Choice) => void) => Markup} */
  function choices(close) {
    if (!isStillOffered()) return null;
    const others = table.view?.players.filter(({ id, status }) => status === "in" && id !== seat);
    /** @type {[string|undefined, string][]} */
    const options = others?.map(({ id, name }) => [id, name]) ?? [];
    const lines = LINES.map((line) => {
      const choice = { line, target: isAboutSomebody(line) ? about : undefined };
      return h("button.tag", { onclick: () => close(choice) }, remarkText({ text: "", ...choice }));
    });
    return [
      select(t("line_is_about"), [[undefined, t("nobody")], ...options], about, choose),
      lines,
    ];
  }
  const title = () => (table.view?.you.shared ? findPlayer(seat)?.name : null) ?? t("ready_lines");
  const choice = await sheet(title, choices);
  if (choice && (await move({ type: "say", seat, ...choice })) && table.draft.holder === seat)
    handTo();
}
