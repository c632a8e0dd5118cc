// A move that is half made: a clue or a guess in its box, or a name with a tick. The browser keeps
// it for a reload, and the laptop for when the time runs out. What the phone shows is what is sent:
//
// - A first move is kept when a shared phone is put down. A tick is never shown there again, so it
//   goes when that ballot is opened afresh.
// - A change to a move that was sent counts only while it is on the screen.

import { isConnected, request } from "../../shared/net/link.js";
import { recall, remember } from "../../shared/storage.js";
import { draft, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { redraw } from "../../shared/ui/dom.js";
import { link } from "../blocks.js";
import { isGameOn } from "../view.js";
import { askWhoHolds, handTo } from "./holder.js";

/** @import {Action} from "../../shared/types.js" */
/** @import {OwnSeat, View} from "../../shared/wire.js" */

const STORED_AS = "clue"; // It has a line for each seat, such as `KQZM/17/p1 warm`.
const MOVES = ["clue", "guess", "vote", "hunch", "choose"];

/** What the laptop has for each seat in that step. Of a seat that is missing, nothing is known. */
let onTheLaptop = { step: "", drafts: /** @type {Map<string, string>} */ (new Map()) };
let isSending = false;

const thisStep = () => `${table.view?.table}/${table.view?.step}/`;
const lines = () =>
  recall(STORED_AS)
    ?.split("\n")
    .filter((line) => line.startsWith(thisStep())) ?? [];

/** @param {string} seat */
export function draftOf(seat) {
  const start = `${thisStep()}${seat} `;
  const line = lines().find((each) => each.startsWith(start));
  return line?.slice(start.length);
}

/** @type {(seat: string, value: string|null) => void} */
function store(seat, value) {
  const start = `${thisStep()}${seat} `;
  const kept = lines().filter((line) => !line.startsWith(start));
  if (value !== null) kept.push(start + value);
  remember(STORED_AS, kept.join("\n") || null);
}

/** @type {(seat: string, value: string) => void} */
export function keepDraft(seat, value) {
  store(seat, value);
  redraw();
}

/** @param {string} seat Only if it has one: another tab may be a step ahead of this one. */
export const forgetDraft = (seat) => draftOf(seat) !== undefined && store(seat, null);

/** @type {(view: View, seats: OwnSeat[], label: string) => Action} Opens a move that was sent. */
export const changeAction = (view, seats, label) => ({
  label: t(label),
  async run() {
    if (view.you.shared) return handTo(await askWhoHolds(seats, "change_is_told"));
    forgetDraft(seats[0].id);
    handTo(seats[0]);
  },
});

/** Where a clue or a guess is being typed. */
export const textBox = () => /** @type {HTMLInputElement} */ (document.querySelector("main input"));

/** @param {OwnSeat} seat */
export function cancelLink(seat) {
  function run() {
    forgetDraft(seat.id);
    handTo();
  }
  return table.draft.holder && link("cancel", run);
}

/** @param {OwnSeat} seat */
const sentBy = ({ vote, hunch, clue }) => vote ?? hunch ?? clue;

/** @param {View} view */
const movers = ({ you }) =>
  you.seats.filter(({ can = [] }) => can.some((each) => MOVES.includes(each)));

/** @param {OwnSeat} seat */
const draftToSend = (seat) =>
  sentBy(seat) && table.draft.holder !== seat.id ? "" : (draftOf(seat.id) ?? "");

/** @param {View} view After a reload, a phone of one's own is where it was. */
function restoreDraft(view) {
  const [seat] = movers(view);
  const kept = seat && !view.you.shared && draftOf(seat.id);
  if (!kept || kept.trim() === sentBy(seat)) return;
  draft({ holder: sentBy(seat) && seat.id, pick: seat.targets?.find((id) => id === kept) });
}

// One message at a time, so that fast typing on a slow network queues nothing up.
async function sendDrafts() {
  const { view } = table;
  const { drafts, step } = onTheLaptop;
  if (!view?.timer || step !== thisStep() || isSending || !isConnected()) return;
  const seat = movers(view).find((each) => drafts.get(each.id) !== draftToSend(each));
  if (!seat) return;
  const value = draftToSend(seat);
  const content = seat.targets ? { target: value || null } : { text: value };
  isSending = true;
  const reply = await request({ type: "draft", step: view.step, seat: seat.id, ...content });
  isSending = false;
  if (reply.type === "error" && reply.code === "offline") drafts.delete(seat.id);
  else drafts.set(seat.id, value);
  sendDrafts();
}

document.addEventListener("drawn", () => {
  const { view } = table;
  if (!view) return;
  if (!isGameOn(view)) remember(STORED_AS, null);
  if (onTheLaptop.step !== thisStep()) {
    // A page that comes in the middle of a step cannot know what was sent before it.
    const startEmpty = onTheLaptop.step ? view.you.seats : [];
    onTheLaptop = { step: thisStep(), drafts: new Map(startEmpty.map(({ id }) => [id, ""])) };
    restoreDraft(view);
  }
  const { holder, pick } = table.draft;
  if (holder && !pick && movers(view).some(({ id, targets }) => id === holder && targets)) {
    forgetDraft(holder);
  }
  sendDrafts();
});
