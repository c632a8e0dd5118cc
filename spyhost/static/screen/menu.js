// The big screen's toolbar, and the menu that keeps the rest out of the way.

import { gameActions } from "../controls/actions.js";
import { key } from "../controls/key.js";
import { openPlayers } from "../controls/players.js";
import { h } from "../shared/dom.js";
import { sheet } from "../shared/overlays.js";
import { button, languageSwitch } from "../shared/parts.js";
import { act, table } from "../shared/table.js";
import { loadText, t } from "../shared/text.js";
import { openScores } from "./ending.js";
import { openHelp, openWifi } from "./joining.js";
import { toggleFullScreen } from "./keys.js";
import { openSettingsWithLists } from "./lists.js";
import { ICONS } from "./pictures.js";
import { room } from "./room.js";
import { isMuted, toggleSound } from "./sounds.js";
import { moveActions, tableActions } from "./tables.js";

/** @import {View} from "../shared/types.js" */

/** Kept in the address, not in storage, so that `--lang` decides again next time. */
export const chosenLanguage = () => new URLSearchParams(location.search).get("lang");

function chooseLanguage(language) {
  const address = new URL(location);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  loadText(null, language);
}

/** @param {View} view */
export function toolbar(view) {
  const iconButton = (label, icon, onclick) =>
    h("button.round", { "aria-label": label, title: label, onclick }, icon);
  const oneTable = view.you.host && !room.showingAll;
  return h(
    "nav",
    null,
    oneTable && [
      button({ label: t("players"), run: () => openPlayers(playerActions) }),
      button({ label: t("settings"), run: openSettingsWithLists }),
    ],
    button({ label: t("more"), run: openMenu }),
    iconButton(
      t(isMuted() ? "unmute" : "mute"),
      isMuted() ? ICONS.muted : ICONS.sound,
      toggleSound,
    ),
    iconButton(t("full_screen"), ICONS.fullScreen, toggleFullScreen),
  );
}

function playerActions(player) {
  const promoted = player.id === table.view.promoted;
  const run = () => act("promote", { player: promoted ? null : player.id });
  return [{ label: t(promoted ? "take_controls" : "give_controls"), run }, ...moveActions(player)];
}

function hostActions(view) {
  const slips = `print?table=${view.table}&lang=${document.documentElement.lang}#${key}`;
  return [
    ...(room.showingAll ? [] : gameActions(view)),
    ...tableActions(),
    { label: t("print_slips"), run: () => open(slips) },
    { label: t("wifi_code"), run: openWifi },
    { label: t("trouble"), run: openHelp },
  ];
}

const openMenu = () =>
  sheet(
    () => t("more"),
    (close) => {
      const { view } = table;
      if (!view) return null;
      const actions = [
        ...(view.you.host ? hostActions(view) : []),
        { label: t("scores"), run: openScores },
      ];
      return [
        h(
          "div.columns",
          null,
          actions.map((action) =>
            button(action && { ...action, run: () => (close(), action.run()) }),
          ),
        ),
        languageSwitch(chooseLanguage),
        h("p.hint", null, t("keys_hint")),
      ];
    },
  );
