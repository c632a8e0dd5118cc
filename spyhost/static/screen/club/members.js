// Managing the club: renaming, merging and forgetting members, and starting a season.

import { answers, tableSheet } from "../../controls/dialogs.js";
import { urgentNews } from "../../controls/prompts.js";
import { badge } from "../../shared/art/characters.js";
import { request } from "../../shared/net/link.js";
import { t } from "../../shared/text/text.js";
import { askName } from "../../shared/ui/ask-name.js";
import { button } from "../../shared/ui/buttons.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { field } from "../../shared/ui/forms.js";
import { fitted } from "../../shared/ui/names.js";
import { confirm, explain, sheet, toast } from "../../shared/ui/overlays.js";
import { party } from "../connection.js";
import { dropDamagedCopies } from "../memory/storage.js";
import { club, dayOf, fetchReport } from "./report.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {ListedMember, Request} from "../../shared/wire.js" */

const MOST_LISTED = 12;

/** Where the usual sentence, which is about a table, would mislead. */
const REFUSALS = new Map([
  ["rename_member name_taken", "club.name_taken"],
  ["merge_members not_now", "club.both_here"],
]);

export function openMembers() {
  const list = memberList(openMember);
  function content() {
    const { report } = club;
    if (!report) return null;
    const hasMembers = report.members.length > 0;
    const { games } = report.seasons[report.seasons.length - 1];
    return [
      h("p.hint", null, t(hasMembers ? "club.members_hint" : "club.no_members")),
      list(report.members),
      answers(
        button({ label: t("club.new_season"), run: games ? startASeason : undefined }),
        button({ label: t("club.forget_all"), run: forgetEveryone }),
      ),
    ];
  }
  tableSheet("club.manage", content, urgentNews);
}

/** @param {string} text Without capitals or accents. */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * Draws members to pick from. Of many, it has those who played last, and a field to find the rest.
 * @param {(who: ListedMember) => void} pick
 */
function memberList(pick) {
  let wanted = "";
  /** @param {{target: {value: string}}} event */
  function oninput(event) {
    wanted = plain(event.target.value);
    redraw();
  }
  /** @param {ListedMember} who */
  function row(who) {
    const note = who.here ? t("club.here") : t("club.last_played", { day: dayOf(who.seen) });
    const label = h("span.who", null, fitted(who.name), h("small", null, note));
    return h("button.tag", { key: who.id, onclick: () => pick(who) }, badge(who), label);
  }
  /** @type {(members: ListedMember[]) => Markup} */
  return (members) => {
    const found = members.filter(({ name }) => plain(name).includes(wanted));
    const latest = [...found].sort((a, b) => b.seen - a.seen).slice(0, MOST_LISTED);
    const unlisted = found.length - latest.length;
    return [
      (members.length > MOST_LISTED || wanted) && field(t("club.find"), { oninput }),
      h("div.columns", null, found.filter((each) => latest.includes(each)).map(row)),
      unlisted > 0 && h("p.hint", null, t("club.unlisted", { n: unlisted })),
      wanted && !found.length && h("p.hint", null, t("club.not_found")),
    ];
  };
}

/** @param {ListedMember} who */
function openMember(who) {
  const actions = () => [
    { label: t("rename"), run: () => rename(who) },
    club.members.size > 1 && { label: t("club.merge_with"), run: () => merge(who) },
    { label: t("forget"), run: () => forget(who) },
  ];
  sheet(
    () => who.name,
    (close) => closingButtons(actions(), close),
  );
}

/** @param {Request} message Resolves to whether it was done. */
async function change(message) {
  const reply = await request(message);
  if (reply.type === "error") {
    const sentence = REFUSALS.get(`${message.type} ${reply.code}`);
    if (sentence) toast(t(sentence));
    else explain(reply);
  }
  await fetchReport(); // A refusal may mean that another screen has changed the club.
  return reply.type === "ok";
}

/** @param {ListedMember} who */
const rename = ({ id, name }) =>
  askName(t("club.rename_question", { name }), name, (typed) =>
    change({ type: "rename_member", member: id, name: typed }),
  );

/** @param {ListedMember} who */
async function merge({ id, name }) {
  /** @type {(into: ListedMember) => void} */
  let pick = () => {};
  const list = memberList((into) => pick(into));
  /** @type {ListedMember|undefined} */
  const into = await sheet(
    () => t("club.merge_whom", { name }),
    (close) => {
      pick = close;
      return list([...club.members.values()].filter((each) => each.id !== id));
    },
  );
  if (!into) return;
  await fetchReport(); // One of them may have left since the list was opened.
  if ([id, into.id].every((each) => club.members.get(each)?.here)) {
    toast(t("club.both_here"));
    return;
  }
  const question = () => t("club.merge_question", { name, other: into.name });
  if (await confirm(t("club.merge"), question))
    change({ type: "merge_members", member: id, into: into.id });
}

/** @param {ListedMember} who */
async function forget({ id, name }) {
  if (await confirm(t("forget"), () => t("club.forget_question", { name })))
    change({ type: "forget_member", member: id });
}

async function forgetEveryone() {
  const question = () =>
    t("club.forget_all_question") + (party.canReport ? ` ${t("report.is_erased")}` : "");
  const isSure = await confirm(t("club.forget_all"), question);
  // A copy of a damaged memory has names in it too.
  if (isSure && (await change({ type: "forget_members" }))) dropDamagedCopies();
}

async function startASeason() {
  const isSure = await confirm(t("club.new_season"), () => t("club.new_season_question"));
  if (isSure && (await change({ type: "new_season" })))
    toast(t("club.season_begun", { n: club.report?.season ?? 1 }));
}
