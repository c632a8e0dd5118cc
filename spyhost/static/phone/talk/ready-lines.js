// The lines that need no typing. Each guest reads them in their own language.

import { badge } from "../../shared/art/characters.js";
import { move } from "../../shared/moves.js";
import { findPlayer, table, whileSame } from "../../shared/table.js";
import { isAboutSomebody, LINES } from "../../shared/talk.js";
import { remarkText } from "../../shared/text/table-talk.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { handTo } from "../moves/holder.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Line, Player} from "../../shared/wire.js" */
/** @typedef {{line: Line, target?: string}} Choice */

/** @param {string} seat They are about whomever it points at, until it chooses somebody else. */
export async function offerReadyLines(seat) {
  const isStillOffered = whileSame(({ step }) => [step, table.draft.holder]);
  let about = table.view?.pointing?.[seat];
  /** @param {Player} who A second tap makes the lines about nobody. */
  function face(who) {
    function onclick() {
      about = about === who.id ? undefined : who.id;
      redraw();
    }
    const props = { "aria-pressed": about === who.id, "data-toggle": true, onclick };
    return h("button", props, badge(who), h("bdi", null, who.name));
  }
  /** @type {(close: (choice?: Choice) => void) => Markup} */
  function choices(close) {
    if (!isStillOffered()) return null;
    const others = table.view?.players.filter(({ id, status }) => status === "in" && id !== seat);
    const lines = LINES.map((line) => {
      const choice = { line, target: isAboutSomebody(line) ? about : undefined };
      return h("button", { onclick: () => close(choice) }, remarkText({ text: "", ...choice }));
    });
    const group = { role: "group", "aria-label": t("line_is_about") };
    return [h("div.line-targets", group, others?.map(face)), h("div.ready-lines", null, lines)];
  }
  const title = () => (table.view?.you.shared ? findPlayer(seat)?.name : null) ?? t("ready_lines");
  const choice = await sheet(title, choices);
  if (choice && (await move({ type: "say", seat, ...choice })) && table.draft.holder === seat)
    handTo();
}
