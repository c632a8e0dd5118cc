// The guests' words on a phone. Fetched only at a table whose collection is open.

import { ENVELOPE } from "../../shared/art/envelope.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { openTheForm } from "./offering.js";
import { seatsThatCan, titleOf } from "./offers.js";
import { openTheReading } from "./reading.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

/** @type {(view: View) => Markup} */
export function invitation(view) {
  const [reader] = seatsThatCan(view, "read_words");
  const mayOffer = seatsThatCan(view, "offer_words").length > 0;
  const offer = h(
    "button.invitation",
    { onclick: () => openTheForm(view) },
    ENVELOPE,
    h(
      "span.who",
      null,
      t("collection.add"),
      h("small", null, h("bdi", null, titleOf(view))),
      h("small", null, t("collection.count", { n: view.offered ?? 0 })),
    ),
  );
  return [
    mayOffer && offer,
    reader && button({ label: t("collection.read"), run: () => openTheReading(reader.id) }),
  ];
}
