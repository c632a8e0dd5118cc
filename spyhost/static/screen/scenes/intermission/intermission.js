// A pause: the players sit in a cinema with their points, beside the way in.

import { standings } from "../../../shared/standings.js";
import { t } from "../../../shared/text/text.js";
import { ems } from "../../../shared/text/width.js";
import { h } from "../../../shared/ui/dom.js";
import { party } from "../../connection.js";
import { qrCode } from "../../joining/codes.js";
import { withoutScheme } from "../../joining/help.js";
import { wifiQr } from "../../joining/wifi.js";
import { headline } from "../../parts/blocks.js";
import { fittedDisplay } from "../../typeface/fitting.js";
import { audience } from "./audience.js";
import { CINEMA, DRINK, POPCORN } from "./theatre.js";

/** @import {View} from "../../../shared/wire.js" */

/** @type {import("../../types.js").Scene} */
export const intermission = {
  draw(view) {
    const ranked = standings(view);
    const style = { "--ems": ems(t("intermission")) };
    const title = h(
      "div",
      null,
      headline(t("intermission")),
      ranked.length > 0 && h("h2", null, t(view.match ? "standings" : "evening")),
    );
    return {
      backdrop: CINEMA,
      body: [
        h("div.marquee", { style }, POPCORN, title, DRINK),
        ranked.length > 0 && audience(ranked),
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
  const network = wifi && h("p", null, h("b", null, t("wifi_first")), fittedDisplay(wifi.name));
  return h(
    "section.ticket",
    { "data-wifi": !!wifi },
    wifi && h("div.ticket-wifi", null, wifiQr(wifi), network),
    h("h2", null, t(locked ? "locked" : wifi ? "join_second" : "scan_to_join")),
    qrCode(code, locked),
    h("p.ticket-stub", null, fittedDisplay(withoutScheme(base)), h("b.ticket-code", null, code)),
  );
}
