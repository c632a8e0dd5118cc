// The QR code that puts guests on the Wi-Fi, and the form that sets it.

import { answers } from "../../controls/dialogs.js";
import { checkbox } from "../../controls/inputs.js";
import { act } from "../../shared/moves.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { field, form } from "../../shared/ui/forms.js";
import { sheet } from "../../shared/ui/overlays.js";
import { party } from "../connection.js";

/** @import {WifiCode} from "../../shared/wire.js" */

/** @param {WifiCode} wifi */
export const wifiQr = ({ size, path }) =>
  h(
    "svg.qr",
    {
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t("wifi_code"),
      "shape-rendering": "crispEdges",
    },
    // Forced dark mode may repaint a background, whatever the style sheet says, but not a shape.
    h("rect", { width: size, height: size, fill: "#fff" }),
    h("path", { d: path }),
  );

const ticked = { isOpen: false, isWpa3Only: false };

/** @type {(name: keyof typeof ticked) => (on: boolean) => void} */
const tick = (name) => (on) => {
  ticked[name] = on;
  redraw();
};

/**
 * An iPhone's hotspot has a curly apostrophe in its name, and a keyboard types a straight one.
 * @type {(typed: string) => Promise<string|undefined>}
 */
async function askAboutApostrophe(typed) {
  if (!typed.includes("'") || !/iphone|ipad/i.test(typed)) return typed;
  const curly = typed.replaceAll("'", "’");
  /** @param {(name?: string) => void} close */
  const choices = (close) =>
    answers(
      button({ label: t("wifi_as_typed"), run: () => close(typed) }),
      button({ label: curly, run: () => close(curly) }, ".primary"),
    );
  return sheet(() => t("wifi_apostrophe"), choices);
}

/** @param {(isSet?: boolean) => void} close */
function wifiForm(close) {
  const shown = party.network?.wifi;
  const { isOpen, isWpa3Only } = ticked;
  /** @type {(name: string, password?: string) => Promise<void>} */
  async function set(name, password = "") {
    // The page is never sent the password, so the form cannot show it again.
    const keep_password = !password && !isOpen && !!shown?.has_password;
    if (await act({ type: "wifi", name, password, keep_password, wpa3_only: isWpa3Only }))
      close(!!name);
  }
  const remove = button(shown && { label: t("remove"), run: () => set("") });
  return form(
    async (valueOf) => {
      const name = await askAboutApostrophe(valueOf("name"));
      if (name) set(name, isOpen ? "" : valueOf("password"));
    },
    h("p", null, t("wifi_hint")),
    field(t("wifi_name"), {
      name: "name",
      value: shown?.name,
      required: true,
      maxlength: 32,
      autofocus: true,
    }),
    field(t(shown?.has_password ? "wifi_new_password" : "wifi_password"), {
      name: "password",
      type: "password",
      maxlength: 64,
      disabled: isOpen,
    }),
    shown?.has_password && checkbox(t("wifi_is_open"), isOpen, tick("isOpen")),
    !isOpen && checkbox(t("wifi_wpa3"), isWpa3Only, tick("isWpa3Only"), t("wifi_wpa3.hint")),
    h("div.row", null, remove, h("button.primary", null, t("show"))),
  );
}

/** Resolves to true if a code was set. */
export function openWifi() {
  ticked.isOpen = false;
  ticked.isWpa3Only = !!party.network?.wifi?.wpa3_only;
  return sheet(() => t("wifi_code"), wifiForm);
}
