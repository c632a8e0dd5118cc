// On the laptop: the ways to show the game on a TV, and handing the controls to a phone.

import { people } from "../../controls/stand-ins.js";
import { act } from "../../shared/moves.js";
import { keepForReload } from "../../shared/storage.js";
import { findPlayer, table } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { fitted, nameTag } from "../../shared/ui/names.js";
import { sheet } from "../../shared/ui/overlays.js";
import { party } from "../connection.js";
import { withoutScheme } from "../joining/help.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

/** @param {Player} player */
const giveControls = ({ id }) => act({ type: "promote", player: id });

/** @type {(view: View, then?: () => void) => Markup} */
function phones({ promoted }, then) {
  const tags = people().map((player) => {
    const onclick = async () => (await giveControls(player)) && then?.();
    return h(
      "button.tag",
      { key: player.id, "aria-pressed": player.id === promoted, onclick },
      nameTag(player),
    );
  });
  return h("div.columns", null, tags);
}

/** @param {View} view */
function ways(view) {
  const { base = "", system = "linux", reachable } = party.network ?? {};
  /** @type {(name: string, ...body: Markup[]) => Markup} */
  const way = (name, ...body) => h("li", null, h("h3.label", null, t(`tv.${name}`)), body);
  return [
    h(
      "ul.ways-to-tv",
      null,
      way("cable", h("p", null, t("tv.cable.how"))),
      way("casting", h("p", null, t(`tv.casting.${system}`))),
      way(
        "browser",
        h("p", null, t("tv.browser.how", { code: view.table })),
        reachable
          ? h("p.address", null, fitted(`${withoutScheme(base)}/tv`))
          : h("p.banner", null, t("no_network")),
      ),
    ),
    people().length > 0 && [h("p", null, t("tv.pick_a_phone")), phones(view)],
  ];
}

export const tvAction = () => ({
  label: t("tv.show"),
  run: () =>
    sheet(
      () => t("tv.show"),
      () => table.view && ways(table.view),
    ),
});

/** @param {View} view Only the laptop may offer them: anyone on the Wi-Fi can say they are a TV. */
export function tvPrompt(view) {
  const isOnTv = party.tables.some(({ code, on_tv }) => on_tv && code === view.table);
  const isDeclined = history.state?.keptControlsOf === view.table;
  const hasAHolder = findPlayer(view.promoted)?.online;
  const [first, second] = people().filter(({ online }) => online);
  if (!isOnTv || isDeclined || view.phase !== "lobby" || hasAHolder || !first) return null;
  function decline() {
    keepForReload({ keptControlsOf: view.table });
    redraw();
  }
  const pick = () =>
    sheet(
      () => t("tv.pick_a_phone"),
      (close) => table.view && phones(table.view, close),
    );
  return h(
    "div.paper.prompt",
    null,
    h("p.say", null, t("tv.is_showing")),
    h(
      "div.row.answers",
      null,
      button(
        { label: about("tv.give_to", first), run: () => giveControls(first) },
        ".primary",
        first.id,
      ),
      button(second && { label: t("tv.someone_else"), run: pick }),
      button({ label: t("not_now"), run: decline }),
    ),
  );
}

/** @param {View} view For a screen with no controls of its own. */
export function whoHasTheControls(view) {
  const holder = findPlayer(view.promoted);
  return holder?.online && !view.you.host && about("tv.has_controls", holder);
}
