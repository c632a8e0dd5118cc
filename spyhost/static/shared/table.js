// The table as this page knows it, and how the page acts on it.

import { clock } from "./clock.js";
import { beatsOf, STAMP } from "./pacing.js";
import { redraw } from "./ui/dom.js";
import { isLongCutOff, reconnect, request } from "./net/link.js";
import { explain, toast } from "./ui/overlays.js";
import { about, t, useWording } from "./text/text.js";

/** @import {Beat, Draft, Move} from "./types.js" */
/** @import {Player, Request, Status, Timer, View} from "./wire.js" */

/** @type {Beat} */
const AT_REST = { stage: STAMP, ms: 0 };

export const table = {
  /** @type {View|null} */
  view: null,
  cutOff: false,
  stopped: false,
  stage: STAMP,
  beat: AT_REST,
  /** How far this page keeps behind the big screen, which has more to draw. */
  lagMs: 0,
  /** @type {Draft} */
  draft: {},
};

/** @type {View|null} The newest, which a beat may still be holding back. */
let newest = null;
/** @type {Beat[]} */
let beatsToCome = [];
let receivedAt = 0;
let stepBeganAt = 0;
let beatTimer = 0;
let countdownTimer = 0;

/** @param {View} view */
export function accept(view) {
  const last = table.view?.table === view.table ? newest : null;
  if (last && last.version > view.version) return;
  table.view = newest = view;
  receivedAt = performance.now();
  // A later view of the same step may repeat an earlier `shown_for`.
  const beganAt = receivedAt - (view.shown_for ?? 0) * 1000;
  stepBeganAt = last?.step === view.step ? Math.min(stepBeganAt, beganAt) : beganAt;
  if (last?.step !== view.step) {
    table.draft = {};
    beatsToCome = beatsOf(view, last);
    // A page that comes late, or reloads, joins the build-up where the others are.
    nextBeat((view.shown_for ?? 0) * 1000 - (view.awaits === "hands" ? 0 : table.lagMs));
  }
  show(table.beat);
  if (last) tellNews(view, last);
  clearInterval(countdownTimer);
  if (view.timer && !view.timer.paused) countdownTimer = setInterval(redraw, 250);
}

/** @param {number} passed Milliseconds that count as gone by. */
function nextBeat(passed) {
  clock.clearTimeout(beatTimer);
  let beat = beatsToCome.shift();
  while (beat && passed >= beat.ms) {
    passed -= beat.ms;
    beat = beatsToCome.shift();
  }
  show(beat ?? AT_REST);
  function advance() {
    nextBeat(0);
    redraw();
  }
  if (beat) beatTimer = clock.setTimeout(advance, beat.ms - passed);
}

/** @param {Beat} beat */
function show(beat) {
  const view = table.view && (beat.instead ?? newest);
  Object.assign(table, { beat, stage: beat.stage, view });
  const guesser = findPlayer(view?.result?.kind === "guessed" ? view.result.guesser : view?.actor);
  const spyGuesses = view?.phase !== "choice" && guesser?.role === "spy";
  useWording(view?.imposter ? "imposter" : spyGuesses ? "spy" : "");
}

/** Skip whatever is left of a build-up. */
export function hurry() {
  nextBeat(Infinity);
  redraw();
}

/** @type {(view: View, last: View) => void} */
function tellNews({ notices = [], you, game, voting }, last) {
  if (game !== last.game) toast("");
  const told = last.notices?.slice(-1)[0]?.number ?? 0;
  const sentences = notices.flatMap(({ number, kind, player: id }) => {
    const who = findPlayer(id);
    const isHere = you.seats.some((seat) => seat.id === id);
    return number > told && who && !isHere ? about(`notice.${kind}`, who) : [];
  });
  if (voting === "secret" && last.voting === "hands") sentences.push(t("now_ballots"));
  if (sentences.length) toast(sentences.join(" "));
}

/** @param {boolean} connected */
export function report(connected) {
  table.cutOff = !connected;
  if (connected) table.stopped = false;
  redraw();
}

/** Whether the view is no longer to be believed. */
export const isStopped = () => table.stopped || isLongCutOff();

/** Milliseconds since this step began. The laptop's time of day has no part in it. */
export const shownFor = () => performance.now() - stepBeganAt;

/** @param {Timer} timer */
export const secondsLeft = ({ left, paused }) =>
  Math.max(0, Math.ceil(left - (paused ? 0 : (performance.now() - receivedAt) / 1000)));

/** @param {string|null|undefined} id */
export const findPlayer = (id) => table.view?.players.find((each) => each.id === id);

/** @type {(id: string) => Player} For an id that the view on screen has given. */
export function player(id) {
  const found = findPlayer(id);
  if (!found) throw new Error(`No player ${id}`);
  return found;
}

/** @param {Status} status */
export const playersWho = (status) =>
  table.view?.players.filter((each) => each.status === status) ?? [];

/** Everyone who would be dealt into the next game. */
export const seated = () => table.view?.players.filter((each) => !each.removed) ?? [];

/** Those whose move is missing. */
export const awaited = () => table.view?.awaited?.map(player) ?? [];

/** @param {string} id Whether going now would show their role. */
export const isPlaying = (id) => findPlayer(id)?.status === "in" && !table.view?.winner;

/**
 * For a question: true for as long as that part of the view stays as it is now, at this table.
 * @param {(view: View) => unknown} part
 */
export function whileSame(part) {
  const now = () => table.view && JSON.stringify([table.view.table, part(table.view)]);
  const then = now();
  return () => now() === then;
}

/** @param {string} id Until they go, or enter or leave a game. */
export const whileSeated = (id) =>
  whileSame(() => [findPlayer(id)?.status, findPlayer(id)?.removed]);

/** @param {Draft} changes */
export function draft(changes) {
  Object.assign(table.draft, changes);
  redraw();
}

/**
 * Send a message, and show why if it is refused.
 * @param {Request} message
 */
export async function act(message) {
  const reply = await request(message);
  if (reply.type === "error") explain(reply);
  return reply.type === "ok";
}

/**
 * `act`, in answer to the view on screen.
 * @param {Move} fields
 */
export async function move(fields) {
  const message = { ...fields, step: table.view?.step ?? 0 };
  const reply = await request(message);
  if (reply.type === "ok") return true;
  // Another tab has voted from a newer connection. This is newer still, and has to show it.
  if (reply.code === "stale" && table.view?.step === message.step) {
    reconnect();
    return act(message);
  }
  explain(reply);
  return false;
}
