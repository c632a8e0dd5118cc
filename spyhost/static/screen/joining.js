// The way in: QR codes, the address, and what to check when no phone arrives.

import { h, redraw } from "../shared/dom.js";
import { sheet } from "../shared/overlays.js";
import { button, field, fitted, form } from "../shared/parts.js";
import { act, table } from "../shared/table.js";
import { t } from "../shared/text.js";
import { room } from "./room.js";

/** @import {View} from "../shared/types.js" */

const PATIENCE_MS = 45_000;
let waitedLong = false;
setTimeout(() => ((waitedLong = true), redraw()), PATIENCE_MS);

const bare = (url) => url.replace("http://", "");

/** @param {string} code */
export function qrCode(code) {
  const base = room.network?.base;
  // The query only makes the browser fetch the picture again when the address changes.
  const src = `qr/${code}.svg?${encodeURIComponent(base)}`;
  return h(
    "span.qr",
    null,
    base && h("img", { src, alt: t("qr_code", { url: `${base}/${code}` }) }),
  );
}

/** @param {View} view */
export function joinPanel(view) {
  const { base = "", name, wifi, reachable = true, choices = [] } = room.network ?? {};
  const others = wifi ? [] : choices.filter((choice) => !choice.chosen).slice(0, 2);
  return h(
    "aside",
    { "data-wifi": !!wifi },
    wifi && wifiCode(wifi),
    h(
      "section.paper.join",
      null,
      h("h1", null, t(wifi ? "join_second" : "scan_to_join")),
      qrCode(view.table),
      h("p.address", null, fitted(bare(base))),
      h("p.code", null, h("span.label", null, t("table_code")), h("b", null, view.table)),
      name && !wifi && h("p.hint", null, t("or_type", { url: bare(name) })),
    ),
    h(
      "div.join-notes",
      null,
      reachable
        ? h("p.hint", null, t(view.locked ? "locked" : "same_wifi"))
        : h("p.banner.say", null, t("no_network")),
      view.you.host &&
        h(
          "div.row",
          null,
          button({ label: t("trouble"), run: openHelp }, ".link"),
          others.map(otherAddress),
        ),
    ),
  );
}

const otherAddress = ({ key }) =>
  h(
    "button.link.other-address",
    { title: t("use_address"), onclick: () => act("use_address", { address: key }) },
    bare(key),
  );

const wifiCode = ({ name, size, path }) =>
  h(
    "section.paper.wifi",
    null,
    h("h2", null, t("wifi_first")),
    h(
      "svg.qr",
      {
        viewBox: `0 0 ${size} ${size}`,
        role: "img",
        "aria-label": t("wifi_first"),
        "shape-rendering": "crispEdges",
      },
      h("path", { d: path }),
    ),
    h("p", null, fitted(name)),
  );

/** @param {View} view */
export const smallJoinCode = (view) =>
  h(
    "div.row.small-join",
    null,
    qrCode(view.table),
    h("p", null, h("small", null, bare(room.network?.base ?? "")), h("b", null, view.table)),
  );

/** Whether the lobby has stood empty for so long that something is probably wrong. */
export const nobodyCanGetIn = () =>
  waitedLong && room.network?.visited === false && !table.view.players.length;

export const checklist = () =>
  h(
    "ol.checklist",
    null,
    ["same_wifi", "mobile_data", `firewall.${room.network.system}`, "isolation", "hotspot"].map(
      (item) => h("li", null, t(`check.${item}`)),
    ),
  );

export const openHelp = () =>
  sheet(
    () => t("trouble"),
    (close) =>
      room.network && [
        checklist(),
        room.network.choices.length > 1 && [
          h("h3.label", null, t("use_address")),
          h("div.columns", null, room.network.choices.map(addressChoice)),
        ],
        button({ label: t("wifi_code"), run: () => (close(), openWifi()) }),
      ],
  );

const addressChoice = ({ key, label, chosen }) =>
  h(
    "button.tag",
    { key, "aria-pressed": chosen, onclick: () => act("use_address", { address: key }) },
    h("span.who", null, bare(key), h("small", null, label)),
  );

export const openWifi = () =>
  sheet(
    () => t("wifi_code"),
    (close) => {
      const set = async (details) => (await act("wifi", details)) && close();
      const shown = room.network?.wifi;
      return form(
        set,
        h("p", null, t("wifi_hint")),
        field(t("wifi_name"), {
          name: "name",
          value: shown?.name,
          required: true,
          maxlength: 32,
          autofocus: true,
        }),
        field(t("wifi_password"), { name: "password", type: "password", maxlength: 64 }),
        h(
          "div.row",
          null,
          button(shown && { label: t("remove"), run: () => set({ name: "" }) }),
          h("button.primary", null, t("show")),
        ),
      );
    },
  );
