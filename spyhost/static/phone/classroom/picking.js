// Picking oneself, or a friend, from the class. A pupil never types a name.

import { badge } from "../../shared/art/characters.js";
import { clock } from "../../shared/clock.js";
import { act } from "../../shared/moves.js";
import { request } from "../../shared/net/link.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { confirm, explain, sheet, toast } from "../../shared/ui/overlays.js";
import { headline, hint, link } from "../blocks.js";
import { phoneLanguageSwitch } from "../language.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {ClassList, Pupil} from "../../shared/wire.js" */
/** @import {AskingName} from "../joining/arrival.js" */
/** @import {Screen} from "../types.js" */

const REFRESH_MS = 3000;
/** @type {Record<string, string|undefined>} Notices that are worded differently for a pupil. */
const NOTICES = { name_is_taken: "pupil.just_taken", "bye.left": "" };

let isRefreshDue = false;
/** @type {Map<string, boolean>} By name, whether it was taken when this page first listed it. */
const wasTaken = new Map();

/**
 * @param {AskingName} state
 * @param {ClassList} list
 * @param {(type: "join"|"claim", code: string, name: string) => unknown} askForSeat
 * @param {() => unknown} peekAgain
 * @returns {Screen}
 */
export function picker({ code, notice = "" }, { pupils, code_names }, askForSeat, peekAgain) {
  refreshSoon(peekAgain);
  const sentence = NOTICES[notice] ?? notice;
  const banner = sentence && h("p.banner.say", { key: sentence }, t(sentence));
  /** @param {Pupil} who */
  async function pick(who) {
    if (!who.taken) askForSeat("join", code, who.name);
    else if (await wantsTheSeatOf(who)) askForSeat("claim", code, who.name);
  }
  if (!code_names) {
    return { body: [banner, headline(t("pupil.who")), names(pupils, pick), phoneLanguageSwitch()] };
  }
  const claim = () => chooseFrom(() => t("pupil.had_a_seat"), pupils, pick);
  return {
    body: [
      h("div.hero.door", null, badge({ badge: 1 }), h("h1.title", null, t("title"))),
      banner,
      hint(t("pupil.code_name")),
      pupils.length > 0 && link("pupil.had_a_seat", claim),
      phoneLanguageSwitch(),
    ],
    action: { label: t("join"), run: () => askForSeat("join", code, "") },
  };
}

export async function pickAFriend() {
  const reply = await request({ type: "peek", table: table.view?.table ?? "" });
  if (reply.type === "error") return explain(reply);
  const { pupils = [], code_names } = reply.classroom ?? {};
  if (code_names) {
    if (await confirm(t("add_friend"), () => t("pupil.friend_code_name"))) await seatAFriend("");
    return;
  }
  /** @param {Pupil} who */
  async function pick(who) {
    if (!who.taken) await seatAFriend(who.name);
    else if (await wantsTheSeatOf(who)) await act({ type: "claim_seat", name: who.name });
  }
  await chooseFrom(() => t("add_friend"), pupils, pick);
}

/** @param {string} name */
async function seatAFriend(name) {
  const reply = await request({ type: "add_seat", name });
  if (reply.type === "ok") return;
  if (reply.code === "not_allowed") toast(t("pupil.phone_is_full"));
  else explain(reply);
}

/** @param {Pupil} who */
const wantsTheSeatOf = ({ name }) =>
  confirm(t("pupil.ask_teacher"), () => t("pupil.is_taken", { name }));

/** @type {(title: () => string, pupils: Pupil[], pick: (who: Pupil) => unknown) => Promise<void>} */
async function chooseFrom(title, pupils, pick) {
  /** @type {Pupil|undefined} */
  const who = await sheet(title, (close) => names(pupils, close));
  if (who) pick(who);
}

/**
 * A latecomer finds the free names first. One that is taken afterwards keeps its place, or the
 * list would move under a thumb.
 * @type {(pupils: Pupil[], pick: (who: Pupil) => unknown) => Markup}
 */
function names(pupils, pick) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  /** @param {Pupil} who */
  function choice(who) {
    const { name, full_name = "", taken } = who;
    // The second Sam is Sam 2, and a name that was shortened is shown whole.
    const text = name.startsWith(full_name) ? name : full_name;
    const label = taken && `${text} ${t("pupil.taken")}`;
    const props = { key: name, "aria-label": label, "data-taken": taken, onclick: () => pick(who) };
    return h("button", props, h("bdi", null, text));
  }
  for (const { name, taken } of pupils) if (!wasTaken.has(name)) wasTaken.set(name, !!taken);
  /** @param {Pupil} who */
  const rank = ({ name }) => Number(wasTaken.get(name));
  const sorted = [...pupils].sort((a, b) => rank(a) - rank(b) || compare(a.name, b.name));
  return h("div.roster.register", null, sorted.map(choice));
}

/** @param {() => unknown} peekAgain Classmates pick their names, and the register may change. */
function refreshSoon(peekAgain) {
  if (isRefreshDue) return;
  isRefreshDue = true;
  clock.setTimeout(() => {
    isRefreshDue = false;
    peekAgain();
  }, REFRESH_MS);
}
