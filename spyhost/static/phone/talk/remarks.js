// What is said at a typed table, and the box to say it in. Both stay under the clue board.

import { limits } from "../../controls/limits.js";
import { strikeRemark } from "../../controls/strike.js";
import { badge } from "../../shared/art/characters.js";
import { character } from "../../shared/art/portraits.js";
import { request } from "../../shared/net/link.js";
import { player, table } from "../../shared/table.js";
import { remarkText } from "../../shared/text/table-talk.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { form } from "../../shared/ui/forms.js";
import { draftOf, forgetDraft, keepDraft } from "../moves/drafts.js";
import { askWhoHolds, handTo, holderOf, holderTag } from "../moves/holder.js";
import { offerReadyLines } from "./ready-lines.js";
import { seatsThatCan } from "./seats.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, Player, Remark, View} from "../../shared/wire.js" */

// The box takes more than a line may have, because an input method spells a character out first.
const LONGEST_TYPED = 200;

/** @type {(view: View, call: Markup) => Markup} */
export function conversation(view, call) {
  const seats = seatsThatCan(view, "say");
  // A refused line may hold its author's word, so a shared phone shows the box only to them.
  const seat = view.you.shared ? seats.find((each) => each === holderOf(view)) : seats[0];
  const start = {
    label: t("say_something"),
    run: async () => handTo(await askWhoHolds(seats, "is_it_you")),
  };
  const lines = seat && { label: t("ready_lines"), run: () => offerReadyLines(seat.id) };
  const cancel = seat && view.you.shared && button({ label: t("cancel"), run: () => handTo() });
  return h(
    "div.conversation",
    null,
    transcript(view),
    seat && holderTag(view, seat, t("say_something")),
    h("div.row", null, button(lines || (seats.length > 0 && start), "", view.step), cancel || call),
    seat && lineForm(view, seat),
  );
}

/** @type {(titles: Markup, lamp: Markup, lit: Player[]) => Markup} Its height never changes. */
export function heading(titles, lamp, lit) {
  const faces = lit.map((each) => h("span", { key: each.id }, character(each, "accused")));
  const spot = h("div.hot-seat", { "aria-hidden": true }, lamp, h("div", null, faces));
  return h("div.talk-heading", null, spot, titles, everyClueSwitch());
}

/** With only each player's latest clue, several times as many fit above the conversation. */
function everyClueSwitch() {
  const { draft } = table;
  function onclick() {
    draft.showsEveryClue = !draft.showsEveryClue;
    redraw();
  }
  return h("button", { "aria-pressed": !!draft.showsEveryClue, onclick }, t("every_clue"));
}

/** @type {(view: View) => Markup} It is no live region: `announcements.js` chooses what is read. */
function transcript({ remarks, you }) {
  const mayStrike = you.controls?.can.includes("strike_remark");
  /** @param {Remark} remark */
  function row(remark) {
    const who = player(remark.player);
    const isOwn = you.seats.some(({ id }) => id === who.id);
    // A ready line runs in the page's direction, even if it starts with a name that does not.
    const said = h(remark.line ? "span" : "bdi", null, remarkText(remark));
    const words = [h("b", null, h("bdi", null, who.name), ":"), " ", said];
    const cross =
      mayStrike &&
      h(
        "button.round",
        { "aria-label": strikeLabel(remark), onclick: () => strikeRemark(remark) },
        "×",
      );
    return h("li", { "data-own": isOwn }, badge(who), h("p", null, words), cross);
  }
  const props = {
    role: "group",
    "aria-label": t("table_talk"),
    tabindex: 0,
    "data-folds": !mayStrike,
  };
  return remarks && h("div.transcript", props, h("ol", null, remarks.map(row)));
}

/** @param {Remark} remark */
const strikeLabel = (remark) => t("remove_line", { text: remarkText(remark) });

/** @type {(view: View, seat: OwnSeat) => Markup} */
function lineForm(view, { id }) {
  const text = draftOf(id) ?? "";
  const length = [...text.trim()].length;
  const excess = length - limits.max_remark;
  const maySend = length > 0 && excess <= 0;
  const { refusedLine } = table.draft;
  const refusal = refusedLine?.seat === id && refusedLine.code;
  // A toast would be out of sight while the keyboard is open.
  const problem =
    excess > 0
      ? t("too_long", { n: excess })
      : refusal && t(refusal === "own_word" ? "line_holds_your_word" : `error.${refusal}`);
  const box = h("input", {
    key: `${view.step} ${id}`,
    name: "line",
    value: text,
    maxlength: LONGEST_TYPED,
    "aria-label": t("say_something"),
    "aria-invalid": excess > 0,
    placeholder: t("say_something"),
    enterkeyhint: "send",
    autocomplete: "off",
    dir: "auto",
    oninput({ target }) {
      table.draft.refusedLine = undefined;
      keepDraft(id, target.value);
    },
  });
  return form(
    () => maySend && send(view, id, text),
    h("div", { role: "alert" }, problem && h("p.banner", null, problem)),
    h("div.row", null, box, h("button.primary", { disabled: !maySend }, t("send_line"))),
  );
}

/** @type {(view: View, seat: string, text: string) => Promise<void>} A refused line stays. */
async function send({ step, you }, seat, text) {
  const stepDraft = table.draft; // A new step has a new draft.
  const box = /** @type {HTMLInputElement} */ (document.querySelector("[name=line]"));
  if (!you.shared) box.focus(); // The keyboard stays open for the next line.
  const reply = await request({ type: "say", step, seat, text });
  const isRefused = reply.type === "error" && reply.code !== "abandoned";
  stepDraft.refusedLine = isRefused ? { seat, code: reply.code } : undefined;
  // Its author may have begun the next line while this one was on its way.
  if (reply.type === "ok" && stepDraft === table.draft && draftOf(seat)?.startsWith(text)) {
    box.value = draftOf(seat)?.slice(text.length) ?? "";
    if (box.value) keepDraft(seat, box.value);
    else forgetDraft(seat);
    if (stepDraft.holder === seat) handTo();
  }
  redraw();
}

export const inOwnLanguage = remarkText;
