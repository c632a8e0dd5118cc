// A list of offers. No view has their words, so a sheet asks for them while it is open.

import { request } from "../../shared/net/link.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {ShownOffer, View} from "../../shared/wire.js" */

/** @type {(view: View, message: "offer_words"|"read_words") => View["you"]["seats"]} */
export const seatsThatCan = ({ you }, message) =>
  you.seats.filter(({ can }) => can?.includes(message));

/** @param {View|null} view */
export const titleOf = (view) => view?.collection?.title ?? t("collection.title");

/** @type {(type: "own_words"|"read_words", seat: string) => {latest: (view: View) => ShownOffer[]|undefined, refresh: () => Promise<void>}} */
export function offersFor(type, seat) {
  /** @type {ShownOffer[]|undefined} */
  let offers;
  let askedAt = "";
  async function refresh() {
    const reply = await request({ type, seat });
    if (reply.type !== "ok") return;
    offers = reply.offers;
    redraw();
  }
  /** @param {View} view */
  function latest({ offered, collection, step }) {
    const now = JSON.stringify([offered, collection, step, table.cutOff]);
    if (now !== askedAt && !table.cutOff) refresh();
    askedAt = now;
    return offers;
  }
  return { latest, refresh };
}

/** @type {(offer: ShownOffer, words: string[], end: Markup) => Markup} */
export const offerRow = ({ id, state }, words, end) =>
  h(
    "li.offer",
    { key: id, "data-state": state },
    h(
      "span",
      null,
      words.map((word) => h("b", null, h("bdi", null, word))),
    ),
    end,
  );
