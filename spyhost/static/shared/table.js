// The table as this page shows it: the latest view, played through the frames of its animation.

import { clock } from "./clock.js";
import { isLongCutOff } from "./net/link.js";
import { showNotices } from "./notices.js";
import { STAMP } from "./pacing.js";
import { useWording } from "./text/text.js";
import { redraw } from "./ui/dom.js";

/** @import {Draft, Frame} from "./types.js" */
/** @import {Player, Timer, View} from "./wire.js" */

/** @type {Frame} */
const LAST_FRAME = { revealed: STAMP, ms: 0 };

export const table = {
  /** @type {View|null} */
  view: null,
  cutOff: false,
  stopped: false,
  /** How far a reveal has got. It repeats `frame.revealed`. */
  revealed: STAMP,
  frame: LAST_FRAME,
  /** How far this page keeps behind the big screen, which has more to draw. */
  lagMs: 0,
  /** What shows that a running timer has moved on. */
  tick: redraw,
  /** @type {Draft} */
  draft: {},
};

/** @type {View|null} The newest, which a frame may still be holding back. */
let newest = null;
/** @type {Frame[]} */
let framesToCome = [];
let receivedAt = 0;
let stepBeganAt = 0;
let frameTimer = 0;
let countdownTimer = 0;

/**
 * @param {View} view One that is older than the last is dropped, unless the server may be new.
 * @param {(view: View, last: View|null) => Frame[]} [framesOf] For a view that `hasFrames`.
 */
export function accept(view, framesOf) {
  const last = table.view?.table === view.table ? newest : null;
  if (last && last.version > view.version && !table.cutOff) return;
  table.view = newest = view;
  receivedAt = performance.now();
  // A later view of the same step may repeat an earlier `shown_for`.
  const beganAt = receivedAt - (view.shown_for ?? 0) * 1000;
  stepBeganAt = last?.step === view.step ? Math.min(stepBeganAt, beganAt) : beganAt;
  if (last?.step !== view.step) {
    table.draft = {};
    framesToCome = framesOf?.(view, last) ?? [];
    // A page that comes late, or reloads, joins the animation where the others are.
    nextFrame((view.shown_for ?? 0) * 1000 - (view.awaits === "hands" ? 0 : table.lagMs));
  }
  showFrame(table.frame);
  if (last) showNotices(view, last);
  clearInterval(countdownTimer);
  if (view.timer && !view.timer.paused) countdownTimer = setInterval(table.tick, 250);
}

/** @param {number} passed Milliseconds to skip. */
function nextFrame(passed) {
  clock.clearTimeout(frameTimer);
  let frame = framesToCome.shift();
  while (frame && passed >= frame.ms) {
    passed -= frame.ms;
    frame = framesToCome.shift();
  }
  showFrame(frame ?? LAST_FRAME);
  function advance() {
    nextFrame(0);
    redraw();
  }
  if (frame) frameTimer = clock.setTimeout(advance, frame.ms - passed);
}

/** @param {Frame} frame */
function showFrame(frame) {
  const view = table.view && (frame.heldView ?? newest);
  Object.assign(table, { frame, revealed: frame.revealed, view });
  const guesser = findPlayer(view?.result?.kind === "guessed" ? view.result.guesser : view?.actor);
  const spyGuesses = view?.phase !== "choice" && guesser?.role === "spy";
  useWording(view?.imposter ? "imposter" : spyGuesses ? "spy" : "");
}

/** Skip whatever is left of an animation. */
export function skipAnimation() {
  nextFrame(Infinity);
  redraw();
}

/** @param {boolean} connected As the link reports it. */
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

/** Those whose move is missing. */
export const awaited = () => table.view?.awaited?.map(player) ?? [];

/** @param {string} id Whether going now would show their role. */
export const isPlaying = (id) => findPlayer(id)?.status === "in" && !table.view?.winner;

/**
 * A test that holds while this part of the view is unchanged, so that a stale question can close.
 * @param {(view: View) => unknown} part
 */
export function whileSame(part) {
  const now = () => table.view && JSON.stringify([table.view.table, part(table.view)]);
  const then = now();
  return () => now() === then;
}

/** @param {Draft} changes */
export function draft(changes) {
  Object.assign(table.draft, changes);
  redraw();
}
