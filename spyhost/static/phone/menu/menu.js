// The phone's dialogs: how to play, the menu, and all that the menu offers.

import { badge, CHARACTERS } from "../../shared/art/characters.js";
import { act } from "../../shared/moves.js";
import { request } from "../../shared/net/link.js";
import { STAMP } from "../../shared/pacing.js";
import { whileSeated } from "../../shared/players.js";
import { recall, remember } from "../../shared/storage.js";
import { isPlaying, player, table } from "../../shared/table.js";
import { stillInLine } from "../../shared/text/player-sentences.js";
import { about, listOf, t } from "../../shared/text/text.js";
import { askName } from "../../shared/ui/ask-name.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h } from "../../shared/ui/dom.js";
import { nameTag } from "../../shared/ui/names.js";
import { confirm, explain, sheet, toast } from "../../shared/ui/overlays.js";
import { hint } from "../blocks.js";
import { cover } from "../card/cover.js";
import { pupil } from "../classroom/load-pupil.js";
import { phoneLanguageSwitch } from "../language.js";
import { askWhoHolds } from "../moves/holder.js";
import { variants } from "../options/load.js";
import { awaitedHere, isInLobby } from "../view.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, Player} from "../../shared/wire.js" */

const TOPICS = ["word", "clue", "vote", "win", "civilian", "spy", "white"];

/** The game goes on behind a dialog, so the dialog says when it is this phone's turn. */
function turnBanner() {
  const [seat] = table.view ? awaitedHere(table.view) : [];
  const sentence = table.view?.you.shared ? "pass_to" : "your_turn";
  return seat && h("p.banner", { role: "alert" }, about(sentence, player(seat.id)));
}

/** @param {string} topic */
function rule(topic) {
  const text = topic === "clue" && table.view?.clue_style ? "rules.clue.typed" : `rules.${topic}`;
  return h("section", null, h("h3", null, t(`rules.${topic}.title`)), h("p", null, t(text)));
}

function rules() {
  const { view } = table;
  const topics = view?.imposter ? TOPICS.filter((topic) => topic !== "spy") : TOPICS;
  const stillIn = view && table.revealed === STAMP && stillInLine(view);
  return [
    stillIn && h("p", null, h("b", null, stillIn)),
    view && variants(view)?.helpSections(view),
    topics.map(rule),
  ];
}

export const openRules = () => sheet(() => t("how_to_play"), rules, turnBanner);

/** @param {"large_text"|"keep_word"} name */
function preference(name) {
  const isOn = !!recall(name);
  function onclick() {
    remember(name, isOn ? null : "yes");
    cover(); // It also redraws the page.
  }
  return h("button.tag", { "aria-pressed": isOn, onclick }, t(name));
}

/** @param {() => void} close */
function menu(close) {
  const { seats = [], queued = [] } = table.view?.you ?? {};
  const isAGuest = !table.view?.classroom; // and no pupil, whose seat the teacher looks after
  const renamable = seats.filter((seat) => seat.can?.includes("rename"));
  const actions = [
    renamable.length > 0 && { label: t("change_name"), run: () => rename(renamable) },
    seats.length + queued.length > 0 && { label: t("add_friend"), run: addFriend },
    ...queued.map((name) => ({
      label: t("leave_queue", { name }),
      run: () => act({ type: "leave", name }),
    })),
    isAGuest &&
      seats.some(({ id }) => !isOnABreak(player(id))) && { label: t("break.take"), run: sitOut },
    isAGuest && seats.length > 0 && { label: t("leave_table"), run: () => leave(seats) },
  ];
  return [
    phoneLanguageSwitch(),
    preference("large_text"),
    !table.view?.you.shared && preference("keep_word"),
    closingButtons(actions, close),
    isAGuest &&
      seats.map(({ id, name_fixed }) => name_fixed && hint(about("name_is_fixed", player(id)))),
  ];
}

export const openMenu = () => sheet(() => t("menu"), menu, turnBanner);

export function addFriend() {
  cover(); // The friend may be the one who types.
  if (table.view?.classroom) pupil()?.addFriend();
  else askAFriendsName();
}

function askAFriendsName() {
  askName(t("add_friend"), "", async (name) => {
    const queuedBefore = table.view?.you.queued?.length ?? 0;
    const reply = await request({ type: "add_seat", name, wait: true });
    if (reply.type === "ok") {
      // The page says both as well, but under all the rest.
      const queued = table.view?.you.queued ?? [];
      if (queued.length > queuedBefore) toast(t("waiting_for_seats", { names: listOf(queued) }));
      else if (table.view && !isInLobby(table.view))
        toast(t("friend_waits", { names: name.trim() }));
      return true;
    }
    const ask = t(table.view?.you.host ? "continue" : "ask_host");
    if (reply.code === "name_taken" && (await confirm(ask, () => t("take_over", { name })))) {
      return act({ type: "claim_seat", name });
    }
    if (reply.other) toast(t("friend_elsewhere", { code: reply.other }));
    else explain(reply);
    return false;
  });
}

/** @param {Player} who Not one who is back, and only waits for a place. */
const isOnABreak = ({ sitting_out, returning }) => !!sitting_out && !returning;

/** A shared phone lists its players, with a tick for each who sits out. */
export function sitOut() {
  const here = () => table.view?.you.seats.map(({ id }) => player(id)) ?? [];
  /** @param {Player} who */
  function choice(who) {
    const isOut = isOnABreak(who);
    const onclick = () => act({ type: "sit_out", seat: who.id, out: !isOut });
    return h("button.tag", { key: who.id, "aria-pressed": isOut, onclick }, nameTag(who));
  }
  const choices = () => [hint(t("break.who")), h("div.roster", null, here().map(choice))];
  if (here().length > 1) sheet(() => t("break.take"), choices, turnBanner);
  else act({ type: "sit_out", out: true });
}

/** @param {OwnSeat[]} seats */
const oneOf = async (seats) =>
  table.view?.you.shared ? askWhoHolds(seats, "is_it_you") : seats[0];

/** @param {OwnSeat[]} seats */
async function rename(seats) {
  const seat = await oneOf(seats);
  if (!seat) return;
  askName(t("change_name"), player(seat.id).name, (name) =>
    act({ type: "rename", player: seat.id, name }),
  );
}

export async function chooseCharacter() {
  const seat = await oneOf(table.view?.you.seats ?? []);
  if (!seat) return;
  const isSeated = whileSeated(seat.id);
  /** @type {(number: number, close: () => void) => Markup} */
  function choice(number, close) {
    const wearer = table.view?.players.find((each) => each.badge === number);
    const props = {
      "aria-label": t(`character.${number}`),
      "aria-pressed": wearer?.id === seat?.id,
      disabled: !!wearer && wearer.id !== seat?.id,
      onclick: async () =>
        (await act({ type: "choose_badge", seat: seat?.id, badge: number })) && close(),
    };
    return h("button.tag", props, badge({ badge: number }));
  }
  /** @param {() => void} close */
  const choices = (close) => CHARACTERS.map((_, number) => choice(number, close));
  sheet(
    () => t("swap_character"),
    (close) => isSeated() && h("div.characters", null, choices(close)),
  );
}

/** @param {OwnSeat[]} seats */
async function leave(seats) {
  const seat = await oneOf(seats);
  if (!seat) return;
  const isSeated = whileSeated(seat.id);
  const question = () => isSeated() && t(isPlaying(seat.id) ? "leave_game" : "leave_lobby");
  if (await confirm(t("leave"), question)) act({ type: "leave", seat: seat.id });
}

/** @type {(code: string, other: string) => Promise<void>} After a scan of `other`. */
export async function offerSwitch(code, other) {
  const seats = () => table.view?.you.seats ?? [];
  // Leaving a game would reveal a role, which a stray scan must never lead to.
  const isFree = () => seats().length > 0 && !seats().some(({ id }) => isPlaying(id));
  if (table.view?.classroom) return; // A class goes on scanning the code on the projector.
  if (!isFree() || (await request({ type: "peek", table: other })).type !== "ok") return;
  const question = () => isFree() && t("switch_table", { code, other, n: seats().length });
  if (await confirm(t("leave"), question)) act({ type: "switch_table", table: other });
}
