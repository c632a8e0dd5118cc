// The big screen's toolbar, and the menu that keeps the rest out of the way.

import { gameActions, pauseAction } from "../../controls/actions.js";
import { tableSheet } from "../../controls/dialogs.js";
import { askAsHost, key } from "../../controls/key.js";
import { onePhoneAction } from "../../controls/one-phone.js";
import { openPlayers } from "../../controls/players.js";
import { strikeAction, strikeRemarkAction } from "../../controls/strike.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h } from "../../shared/ui/dom.js";
import { languageSwitch } from "../../shared/ui/forms.js";
import { confirm, explain } from "../../shared/ui/overlays.js";
import { openSoundSwitches } from "../audio/narrator.js";
import { isMuted, toggleMute } from "../audio/playback.js";
import { pupilsAction } from "../classroom/board/pupils.js";
import { rulesAction } from "../classroom/board/rules.js";
import { lessonActions } from "../classroom/menu.js";
import { reportAction } from "../classroom/report.js";
import { classroomAction } from "../classroom/setup/setup.js";
import { seasonAction } from "../club/season.js";
import { isDisplay, isTeaching, isTv, party, showsTheClass } from "../connection.js";
import { openCodes } from "../joining/codes.js";
import { openHelp } from "../joining/help.js";
import { openWifi } from "../joining/wifi.js";
import { chooseLanguage } from "../language.js";
import { openSettingsWithLists } from "../lists/lists.js";
import { forgetAction, newEveningAction } from "../memory/evening.js";
import { openFileAction, saveFileAction } from "../memory/file.js";
import { isBeforeTheFirstDeal } from "../memory/notes.js";
import { unstored } from "../memory/problems.js";
import { ICONS } from "../parts/drawings.js";
import { endEveningAction } from "../recap/actions.js";
import { openScores } from "../scenes/ending/scores.js";
import { secondLanguageOffer, secondLanguageSwitch } from "../second-language.js";
import { tableActions, transferActions } from "../tables/actions.js";
import { openSettingsForAll } from "../tables/groups.js";
import { askForAnotherTable } from "../tv/keypad.js";
import { tvAction } from "../tv/setup.js";
import { lessonAction } from "./lesson.js";
import { showsAPhone } from "./practice.js";
import { toggleFullScreen } from "./shortcuts.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

const IDLE_MS = 5000;

/** @type {(label: string, icon: Markup, onclick: () => void) => Markup} */
const iconButton = (label, icon, onclick) =>
  h("button.round", { "aria-label": label, title: label, onclick }, icon);

/** @param {View} view */
export function toolbar(view) {
  const { host } = view.you;
  const settings = party.showingAll && !isTeaching() ? openSettingsForAll : openSettingsWithLists;
  const offer = !party.showingAll && secondLanguageOffer(view);
  const players = { label: t("players"), run: () => openPlayers(playerActions) };
  const takeASeat = { label: t("take_a_seat"), run: () => location.assign(view.table) };
  return h(
    "nav",
    null,
    offer || (offersClassroom(view) && button(classroomAction())),
    host && button(isTeaching() ? pupilsAction() : !party.showingAll && players),
    host && button({ label: t("settings"), run: settings }),
    isDisplay && !isTv && button(takeASeat),
    button({ label: t("more"), run: () => tableSheet("more", menu) }, ".more"),
    iconButton(t(isMuted() ? "unmute" : "mute"), isMuted() ? ICONS.muted : ICONS.sound, toggleMute),
    iconButton(t("full_screen"), ICONS.fullScreen, toggleFullScreen),
  );
}

/** @param {View} view Once a party is under way, it is only in the menu. */
function offersClassroom(view) {
  if (isTeaching()) return party.showingAll;
  const isNew = view.phase === "lobby" && isBeforeTheFirstDeal(view) && !party.showingAll;
  return view.you.host && isNew && !showsAPhone(view);
}

/** @param {Player} player */
function playerActions(player) {
  const promoted = player.id === table.view?.promoted;
  const run = () => act({ type: "promote", player: promoted ? null : player.id });
  const label = t(promoted ? "take_controls" : "give_controls");
  return [{ label, run }, ...transferActions(player)];
}

async function setWifi() {
  const isSet = await openWifi();
  if (isSet && (table.view?.phase !== "lobby" || party.showingAll)) openCodes();
}

async function stopTheServer() {
  const question = () => t(unstored.size ? "restart.stop_unsaved" : "restart.stop_question");
  if (!(await confirm(t("stop_server"), question))) return;
  const reply = await askAsHost("stop", "{}");
  if (reply.type === "error" && !table.stopped) explain(reply);
}

/** @param {View} view */
function partyActions(view) {
  const slips = `print?table=${view.table}&lang=${document.documentElement.lang}#${key()}`;
  return [
    endEveningAction(),
    reportAction(),
    newEveningAction(),
    seasonAction(),
    ...tableActions(view),
    !party.showingAll && onePhoneAction(view),
    { label: t("print_slips"), run: () => open(slips) },
    classroomAction(),
  ];
}

/** @param {View} view */
function hostActions(view) {
  const strikes = isTeaching() ? [] : [strikeAction(view), strikeRemarkAction(view)];
  return [
    ...(party.showingAll ? [] : [pauseAction(view), ...strikes, ...gameActions(view)]),
    ...(isTeaching() ? lessonActions(view) : partyActions(view)),
    { label: t("wifi_code"), run: setWifi },
    { label: t("trouble"), run: openHelp },
    tvAction(),
    saveFileAction(),
    openFileAction(),
    forgetAction(),
    { label: t("stop_server"), run: stopTheServer },
  ];
}

/** @type {(view: View, close: () => void) => Markup} */
function menu(view, close) {
  const actions = [
    ...(view.you.host ? hostActions(view) : []),
    !showsTheClass() && { label: t("scores"), run: openScores },
    { label: t("sound"), run: openSoundSwitches },
    view.classroom && view.imposter ? rulesAction() : lessonAction(),
    isDisplay && { label: t("tv.which_table"), run: () => askForAnotherTable(view.table) },
  ];
  return [
    h("div.columns", null, closingButtons(actions, close)),
    h("div.row", null, languageSwitch(chooseLanguage), secondLanguageSwitch(view)),
    !isTv && h("p.hint", null, t("keys_hint")),
  ];
}

/** During a game the toolbar fades, until the pointer moves or something takes the focus. */
export function hideTheToolbarWhenIdle() {
  let timer = 0;
  function wake() {
    document.documentElement.removeAttribute("data-idle");
    clearTimeout(timer);
    timer = setTimeout(fade, IDLE_MS);
  }
  function fade() {
    const focused = document.querySelector("nav :focus-visible");
    // A remote has no way to take the focus off again.
    if (isTv && focused instanceof HTMLElement) focused.blur();
    if (focused && !isTv) wake();
    else document.documentElement.setAttribute("data-idle", "");
  }
  /** @param {KeyboardEvent} event With nothing to press, Enter or a remote's OK focuses More. */
  function onEnter(event) {
    const more = document.querySelector("nav .more");
    if (event.key !== "Enter" || !(more instanceof HTMLElement)) return;
    wake();
    if (document.activeElement !== document.body) return;
    event.preventDefault();
    more.focus();
  }
  addEventListener("keydown", onEnter);
  for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
  wake();
}
