// A pause: the curtain is down, with the standings and the way in.

import { standings } from "../../../shared/standings.js";
import { t } from "../../../shared/text/text.js";
import { ems } from "../../../shared/text/width.js";
import { h } from "../../../shared/ui/dom.js";
import { fitted } from "../../../shared/ui/names.js";
import { party } from "../../connection.js";
import { qrCode } from "../../joining/codes.js";
import { withoutScheme } from "../../joining/help.js";
import { wifiQr } from "../../joining/wifi.js";
import { headline } from "../../parts/blocks.js";
import { ranking } from "../ending/ranking.js";
import { CURTAIN, DRINK, POPCORN } from "./theatre.js";

/** @import {View} from "../../../shared/wire.js" */

/** @type {import("../../types.js").Scene} */
export const intermission = {
  draw(view) {
    const ranked = standings(view);
    const style = { "--ems": ems(t("intermission")) };
    const board = h(
      "section.letter-board",
      null,
      h("h2", null, t(view.match ? "standings" : "evening")),
      ranking(ranked, { onColumns: false }),
    );
    return {
      backdrop: CURTAIN,
      body: [
        h("div.marquee", { style }, POPCORN, headline(t("intermission")), DRINK),
        ranked.length > 0 && board,
        ticket(view),
      ],
      status: t(view.awaits === "deal" ? "waiting_for_host" : "intermission.cards"),
    };
  },
  music: () => "lobby",
};

/** @param {View} view */
function ticket({ table: code, locked }) {
  const { base = "", wifi } = party.network ?? {};
  const network = wifi && h("p", null, h("b", null, t("wifi_first")), fitted(wifi.name));
  return h(
    "section.ticket",
    { "data-wifi": !!wifi },
    wifi && h("div.ticket-wifi", null, wifiQr(wifi), network),
    h("h2", null, t(locked ? "locked" : wifi ? "join_second" : "scan_to_join")),
    qrCode(code, locked),
    h("p.ticket-stub", null, fitted(withoutScheme(base)), h("b.ticket-code", null, code)),
  );
}
