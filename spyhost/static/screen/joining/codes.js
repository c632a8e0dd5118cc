// The QR codes and the address by which guests join.

import { tableSheet } from "../../controls/dialogs.js";
import { onePhoneAction } from "../../controls/one-phone.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { fitted } from "../../shared/ui/names.js";
import { party } from "../connection.js";
import { ICONS } from "../parts/drawings.js";
import { secondLine } from "../second-language.js";
import { openHelp, otherAddresses, withoutScheme } from "./help.js";
import { wifiQr } from "./wifi.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

/** @type {(code: string, locked?: boolean) => Markup} A locked table invites nobody. */
export function qrCode(code, locked) {
  if (locked) return h("span.qr.locked", { role: "img", "aria-label": t("locked") }, ICONS.lock);
  const base = party.network?.base;
  // The query only makes the browser fetch the picture again when the address changes.
  const src = `qr/${code}.svg?${encodeURIComponent(base ?? "")}`;
  const alt = t("qr_code", { url: `${base}/${code}` });
  return h("span.qr", null, base && h("img", { src, alt }));
}

function wifiCard() {
  const wifi = party.network?.wifi;
  const title = h("h2", null, t("wifi_first"));
  return (
    wifi && h("section.paper.wifi", null, title, wifiQr(wifi), h("p", null, fitted(wifi.name)))
  );
}

/** @param {View} view */
function joinCard({ table: code, locked }) {
  const { base = "", name, wifi } = party.network ?? {};
  const title = t(locked ? "locked" : wifi ? "join_second" : "scan_to_join");
  return h(
    "section.paper.join",
    null,
    h("h1", null, title, secondLine(title)),
    qrCode(code, locked),
    h("p.address", null, fitted(withoutScheme(base))),
    h("p.centred-row.code", null, h("span.label", null, t("table_code")), h("b", null, code)),
    name && !wifi && h("p.hint", null, t("or_type", { url: withoutScheme(name) })),
  );
}

/** @param {View} view */
export function joinPanel(view) {
  const { wifi, reachable = true, ipv6_only } = party.network ?? {};
  const help = [
    button({ label: t("trouble"), run: openHelp }, ".link"),
    button(onePhoneAction(view), ".link"),
    !wifi && otherAddresses(),
  ];
  return h(
    "aside",
    { "data-wifi": !!wifi },
    wifiCard(),
    joinCard(view),
    h(
      "div.join-notes",
      null,
      reachable
        ? h("p.hint", null, t(view.locked ? "locked_hint" : "same_wifi"))
        : h("p.banner.say", null, t(ipv6_only ? "ipv6_only" : "no_network")),
      view.you.host && h("div.row", null, help),
    ),
  );
}

/** For latecomers: the codes at a size that scans from across the room. */
export const openCodes = () =>
  tableSheet("way_in", (view) => h("div.row.codes", null, wifiCard(), joinCard(view)));

export const wifiButton = () =>
  party.network?.wifi && button({ label: t("wifi_code"), run: openCodes });

/** @param {View} view */
export function smallJoinCode(view) {
  const { base = "", wifi } = party.network ?? {};
  return h(
    "button.row.small-join",
    { title: t("way_in"), onclick: openCodes },
    wifi && [wifiQr(wifi), h("span.wifi-sign", null, ICONS.wifi)],
    qrCode(view.table, view.locked),
    h("span", null, h("small", null, withoutScheme(base)), h("b", null, view.table)),
  );
}
