// Players by their points: a few stand on columns, and more are listed with bars.

import { character } from "../../../shared/art/portraits.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { fitted } from "../../../shared/ui/names.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player} from "../../../shared/wire.js" */
/** @typedef {{player: Player, score: number, gained?: number}} Entry `score` includes `gained`. */

const MOST_IN_ONE_LIST = 6;

/** @type {(entries: Entry[], options: {onColumns: boolean}) => Markup} They are given best first. */
export function ranking(entries, { onColumns }) {
  const most = entries[0]?.score ?? 0;
  /** @type {(entry: Entry, at: number) => Markup} */
  function item({ player, score, gained = 0 }, at) {
    const isLeading = score > 0 && score === most;
    const style = { "--share": score / most || 0, "--new": gained / score || 0, "--at": at };
    return h(
      "li",
      { key: player.id, style, "data-leading": isLeading },
      character(player, isLeading ? "winning" : gained ? "arriving" : "idle"),
      h("span.ranked-name", null, onColumns ? fitted(player.name) : h("bdi", null, player.name)),
      player.removed && h("small", null, t("left_the_table")),
      gained > 0 && h("b.points-won", { dir: "ltr" }, `+${gained}`),
      h("b.ranked-score", null, score),
    );
  }
  const rows = entries.length > MOST_IN_ONE_LIST ? Math.ceil(entries.length / 2) : entries.length;
  const props = { "aria-label": t("scores"), style: { "--rows": rows } };
  return h(onColumns ? "ol.ranking.on-columns" : "ol.ranking.listed", props, entries.map(item));
}
