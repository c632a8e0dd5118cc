// What to check when no phone arrives, and the laptop's other addresses.

import { act } from "../../shared/moves.js";
import { t } from "../../shared/text/text.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { party } from "../connection.js";
import { openWifi } from "./wifi.js";

/** @import {Address, View} from "../../shared/wire.js" */

const HELP_AFTER_MS = 45_000;
let hasWaitedLong = false;
setTimeout(() => {
  hasWaitedLong = true;
  redraw();
}, HELP_AFTER_MS);

/** @param {string} url */
export const withoutScheme = (url) => url.replace("http://", "");

/** @param {View} view Whether the lobby has stood empty for so long that something is wrong. */
export const hasNoPhoneConnected = (view) =>
  hasWaitedLong && party.network?.visited === false && !view.players.length;

/** @param {string[]} checks */
function listOfChecks(checks) {
  const items = checks.map((check) => h("li", null, t(`check.${check}`)));
  return h("ol.checklist", null, items);
}

export function checklist() {
  const firewall = `firewall.${party.network?.system}`;
  return listOfChecks(["same_wifi", "mobile_data", firewall, "isolation", "hotspot"]);
}

const addresses = () => party.network?.choices ?? [];
/** @param {Address} address */
const choose = ({ key }) => act({ type: "use_address", address: key });

export function otherAddresses() {
  const others = addresses().filter((each) => !each.chosen);
  return others.slice(0, 2).map((each) => {
    const props = { title: t("use_address"), onclick: () => choose(each) };
    return h("button.link.other-address", props, withoutScheme(each.key));
  });
}

/** @param {Address} address */
const addressChoice = (address) =>
  h(
    "button.tag",
    { key: address.key, "aria-pressed": address.chosen, onclick: () => choose(address) },
    h("span.who", null, withoutScheme(address.key), h("small", null, address.label)),
  );

/** @param {() => void} close */
const help = (close) =>
  party.network && [
    checklist(),
    h("h3.label", null, t("check.one_device")),
    listOfChecks(["android", "safari", "camera", "tv"]),
    addresses().length > 1 && [
      h("h3.label", null, t("use_address")),
      h("div.columns", null, addresses().map(addressChoice)),
    ],
    closingButtons([{ label: t("wifi_code"), run: openWifi }], close),
  ];

export const openHelp = () => sheet(() => t("trouble"), help);
