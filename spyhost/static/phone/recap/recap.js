// The recap on a phone. The tab keeps it when the table or the server has gone, to be saved.

import { entryList, stage } from "../../shared/recap/blocks.js";
import { guestPairs, pairList } from "../../shared/recap/guest-pairs.js";
import { fileNameOf, pictureOf } from "../../shared/recap/picture.js";
import { dateOf, entryFor, seatedIn, sectionsOf, sizeOf } from "../../shared/recap/wording.js";
import { keepForReload } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";

/** @import {Section} from "../../shared/recap/wording.js" */
/** @import {Markup} from "../../shared/types.js" */
/** @import {Recap, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */
/** @typedef {{recap: Recap, own: ReturnType<typeof seatedIn>}} Kept */

/** @type {Kept|null} */
let kept = history.state?.recap ?? null;

/** @returns {Screen|null} */
export function screen() {
  if (table.view) keep(fromTheView(table.view));
  if (!kept) return null;
  const { recap } = kept;
  const title = t(recap.lesson ? "report.yours" : "recap.yours");
  const own = { title, entries: kept.own.map((each) => entryFor(recap, each)) };
  return {
    body: [
      h("p.recap-date", null, h("b.label", null, dateOf(recap)), h("small", null, sizeOf(recap))),
      recap.lesson ? [file(own), stage(recap)] : [stage(recap), file(own)],
      Object.values(sectionsOf(recap)).map(file),
      guestFile(recap),
    ],
    action: { label: t("recap.save"), run: () => offerThePicture(recap, own) },
    otherAction: !table.view && { label: t("recap.close"), run: close },
  };
}

/** @type {(view: View) => Kept|null} Somebody who is waiting for a seat is told that instead. */
function fromTheView({ recap, you }) {
  if (!recap || you.queued_as || (you.claim && !you.seats.length)) return null;
  const seated = seatedIn({ ...recap, here: you.places ?? recap.here });
  const own = seated.filter(({ player }) => you.seats.some(({ id }) => id === player));
  return { recap, own };
}

/** @param {Kept|null} latest */
function keep(latest) {
  if (JSON.stringify(latest) === JSON.stringify(kept)) return;
  if (!latest || !kept) scrollTo(0, 0);
  kept = latest;
  keepForReload({ recap: kept?.recap.lesson ? null : kept }); // No phone stores the pupils' names.
}

function close() {
  keep(null);
  redraw();
}

/** @type {(section: Section) => Markup} */
const file = ({ title, entries }) => entries.length > 0 && folder(title, entryList(entries));

/** @param {Recap} recap */
function guestFile(recap) {
  const { title, pairs, more } = guestPairs(recap);
  return pairs.length > 0 && folder(title, [pairList(pairs), more && h("b", null, more)]);
}

/** @type {(title: string, content: Markup) => Markup} */
const folder = (title, content) =>
  h("section.recap-file", null, h("h2.label", null, title), h("div.paper", null, content));

/**
 * An iPhone downloads to Files, and has no share sheet on plain HTTP. Its way to Photos is a long
 * press on an image. The pages' policy allows no image that a page has made, so it opens in a tab.
 * @type {(recap: Recap, own: Section) => void}
 */
function offerThePicture(recap, own) {
  const picture = pictureOf(recap, own);
  picture.toBlob((png) => {
    if (!png) return;
    const href = URL.createObjectURL(png);
    sheet(
      () => t(recap.lesson ? "report.picture" : "recap.picture"),
      () => [
        h("a.download", { href, download: fileNameOf(recap) }, t("recap.download")),
        h("a.recap-picture", { href, target: "_blank" }, h("p.hint", null, t("recap.long_press"))),
      ],
    );
    document.querySelector("dialog:last-of-type .recap-picture")?.append(picture);
  });
}
