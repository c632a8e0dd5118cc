// The sheet in which the reader goes through the collection, and strikes pairs.

import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { confirm, sheet } from "../../shared/ui/overlays.js";
import { offerRow, offersFor, seatsThatCan, titleOf } from "./offers.js";

/** @import {ShownOffer} from "../../shared/wire.js" */

/** @param {string} seat */
export function openTheReading(seat) {
  const list = offersFor("read_words", seat);
  const mayRead = () => !!table.view && seatsThatCan(table.view, "read_words").length > 0;
  /** @param {ShownOffer} offer */
  async function strike({ id, words = [] }) {
    const question = () =>
      mayRead() && t("collection.strike_question", { words: words.join(" / ") });
    if (!(await confirm(t("collection.strike"), question))) return;
    await act({ type: "strike_words", seat, offer: id });
    list.refresh();
  }
  /** @param {ShownOffer} offer */
  function row(offer) {
    const action = { label: t("collection.strike"), run: () => strike(offer) };
    return offerRow(offer, offer.words ?? [], button(action, ".link"));
  }
  function content() {
    if (!table.view || !mayRead()) return null;
    const offers = list.latest(table.view);
    return [
      h("p", null, t("collection.read_hint")),
      offers?.length === 0 && h("p.hint", null, t("collection.nothing_to_read")),
      !!offers?.length && h("ul.offers", null, offers.map(row)),
    ];
  }
  sheet(() => titleOf(table.view), content);
}
