// Typed clues, and their board. Fetched only at a table that types them.

import {
  computerPlayersLine,
  hasComputerPlayers,
  temperNote,
} from "../../controls/computer-players.js";
import { limits } from "../../controls/limits.js";
import { cluesIn, dealtIn, gaveNoClue, roleOf, roundsOf } from "../../shared/board.js";
import { move } from "../../shared/moves.js";
import { findPlayer, player, table } from "../../shared/table.js";
import { waitingFor } from "../../shared/text/player-sentences.js";
import { runoffLine } from "../../shared/text/round-sentences.js";
import { about, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { field, form } from "../../shared/ui/forms.js";
import { nameTag } from "../../shared/ui/names.js";
import { toast } from "../../shared/ui/overlays.js";
import { headline, hint } from "../blocks.js";
import {
  cancelLink,
  changeAction,
  draftOf,
  forgetDraft,
  keepDraft,
  textBox,
} from "../moves/drafts.js";
import { forTheHolder, holderTag } from "../moves/holder.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, Player, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

// The box takes more than a clue may have, because an input method spells a character out first.
const LONGEST_TYPED = 200;

/** @type {(view: View) => Screen} */
export function clues(view) {
  const screen = forTheHolder(view, (seat) => clueForm(view, seat), t("type_hint"));
  const label = view.runoff && h("p.label", null, runoffLine(view));
  return { ...screen, body: [label, screen?.body ?? waiting(view)], place: "board" };
}

/** @param {View} view */
function waiting(view) {
  const { shared, seats } = view.you;
  const speaker = findPlayer(view.speaker);
  if (speaker) {
    const inTurn = view.clue_style === "typed";
    const upNext = inTurn && findPlayer(view.order[view.order.indexOf(speaker.id) + 1]);
    const youAreNext = !shared && upNext && upNext.id === seats[0]?.id;
    return [
      headline(about("is_typing", speaker)),
      upNext && hint(about(youAreNext ? "you_are_next" : "up_next", upNext)),
      !inTurn && hint(t("then_together")),
    ];
  }
  const authors = seats.filter((seat) => seat.clue);
  return [
    headline(t("all_typing")),
    !shared && authors.map(({ clue = "" }) => h("p", null, t("your_clue_is", { clue }))),
    hint(waitingFor()),
    authors.length > 0 && button(changeAction(view, authors, "change_clue")),
  ];
}

/** @type {(view: View, seat: OwnSeat) => Screen} */
function clueForm(view, seat) {
  const text = draftOf(seat.id) ?? (view.you.shared ? "" : (seat.clue ?? ""));
  const length = [...text.trim()].length;
  const excess = length - limits.max_clue;
  const maySend = length > 0 && excess <= 0;
  const box = field(t("your_clue"), {
    key: `${view.step} ${seat.id}`,
    name: "clue",
    value: text,
    maxlength: LONGEST_TYPED,
    enterkeyhint: "send",
    dir: "auto",
    autocorrect: "on",
    "aria-invalid": excess > 0,
    oninput: ({ target }) => keepDraft(seat.id, target.value),
  });
  const advice = t(view.speaker ? "type_hint" : "together_hint");
  return {
    body: [
      holderTag(view, seat, t("your_clue")),
      headline(t(view.speaker ? "your_turn" : "type_now")),
      form(() => maySend && send(seat, text), box),
      excess > 0 ? h("p.banner.say", null, t("too_long", { n: excess })) : hint(advice),
      !length && !view.you.shared && seat.clue && hint(t("your_clue_is", { clue: seat.clue })),
      cancelLink(seat),
    ],
    action: { label: t("send_clue"), run: maySend ? () => send(seat, text) : undefined },
  };
}

/** @type {(seat: OwnSeat, text: string) => Promise<void>} A refused clue stays in its box. */
async function send(seat, text) {
  const stepDraft = table.draft; // A new step has a new draft.
  textBox().blur(); // The keyboard would hide the answer.
  if (!(await move({ type: "clue", seat: seat.id, text }))) return;
  forgetDraft(seat.id);
  toast(""); // The next holder must not read an earlier refusal.
  stepDraft.holder = undefined;
  redraw();
}

/** @param {View} view A shared phone tells only its author: it may show that they have a word. */
export function refusedDraft({ you, round }) {
  const seat = you.seats.find(
    ({ id, refused_draft }) =>
      refused_draft?.round === round && (!you.shared || id === table.draft.holder),
  );
  return seat && h("p.note.say", null, t(`refused_draft.${seat.refused_draft?.code}`));
}

/** @param {View} view For the lobby. */
export const computerPlayersNote = (view) =>
  hasComputerPlayers() && hint(computerPlayersLine(view));

/** @param {Player} each For the lobby. */
export const noteUnder = (each) => temperNote(each);

/** @type {(view: View, id: string) => Markup} To stand under that player's name. */
export function cluesOf(view, id) {
  const given = roundsOf(view).flatMap((round) =>
    cluesIn(view, id, round).map((text) =>
      h("bdi.clue", { "data-latest": round === view.round }, text),
    ),
  );
  return [given, gaveNoClue(view, player(id)) && h("i.no-clue", null, t("no_clue"))];
}

/** @type {(view: View, listed?: string[]) => Markup} */
export function board(view, listed = []) {
  /** @param {Player} each */
  const hasARow = (each) =>
    gaveNoClue(view, each) || view.board?.some((clue) => clue.player === each.id);
  const players = dealtIn(view).filter((each) => !listed.includes(each.id) && hasARow(each));
  /** @param {Player} each */
  const row = (each) =>
    h("li.tag.slip", { key: each.id }, nameTag(each, [roleOf(each), cluesOf(view, each.id)]));
  const props = { "aria-label": t("board") };
  return players.length > 0 && h("ul.roster", props, players.map(row));
}
