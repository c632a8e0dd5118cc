// On the laptop: the ways to show the game on a TV, and handing the controls to a phone.

import { people } from "../../controls/computer-players.js";
import { answers, prompt, tableSheet } from "../../controls/dialogs.js";
import { act } from "../../shared/moves.js";
import { keepForReload } from "../../shared/storage.js";
import { findPlayer } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { fitted, nameTag } from "../../shared/ui/names.js";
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
    const props = { key: player.id, "aria-pressed": player.id === promoted, onclick };
    return h("button.tag", props, nameTag(player));
  });
  return h("div.columns", null, tags);
}

/** @param {View} view */
function ways(view) {
  const { base = "", system = "linux", reachable } = party.network ?? {};
  /** @type {(name: string, ...body: Markup[]) => Markup} */
  const way = (name, ...body) => h("li", null, h("h3.label", null, t(`tv.${name}`)), body);
  const address = reachable
    ? h("p.address", null, fitted(`${withoutScheme(base)}/tv`))
    : h("p.banner", null, t("no_network"));
  const all = [
    way("cable", h("p", null, t("tv.cable.how"))),
    way("casting", h("p", null, t(`tv.casting.${system}`))),
    way("browser", h("p", null, t("tv.browser.how", { code: view.table })), address),
  ];
  return [
    h("ul.stack.ways-to-tv", null, all),
    !view.classroom && people().length > 0 && [h("p", null, t("tv.pick_a_phone")), phones(view)],
  ];
}

export const tvAction = () => ({ label: t("tv.show"), run: () => tableSheet("tv.show", ways) });

/** @param {View} view Only the laptop may offer the controls: anyone on the Wi-Fi can say they are a TV. */
export function tvPrompt(view) {
  const isOnTv = party.tables.some(({ code, on_tv }) => on_tv && code === view.table);
  // An evening that has come back keeps its controls where they were, with no question asked.
  const isSettled = history.state?.keptControlsOf === view.table || party.broughtBack?.evening;
  const hasAHolder = findPlayer(view.promoted)?.online;
  const [first, second] = people().filter(({ online }) => online);
  if (!isOnTv || isSettled || view.phase !== "lobby" || hasAHolder || !first) return null;
  function decline() {
    keepForReload({ keptControlsOf: view.table });
    redraw();
  }
  const give = { label: about("tv.give_to", first), run: () => giveControls(first) };
  const pick = { label: t("tv.someone_else"), run: () => tableSheet("tv.pick_a_phone", phones) };
  const notNow = { label: t("not_now"), run: decline };
  const buttons = answers(
    button(give, ".primary", first.id),
    button(second && pick),
    button(notNow),
  );
  return prompt(t("tv.is_showing"), buttons);
}

/** @param {View} view For a screen with no controls of its own. */
export function whoHasTheControls(view) {
  const holder = findPlayer(view.promoted);
  return holder?.online && !view.you.host && about("tv.has_controls", holder);
}
