// The table as this page knows it, and how the page acts on it.

import { redraw } from "./dom.js";
import { request } from "./link.js";
import { toast } from "./overlays.js";
import { t } from "./text.js";

/** @import {Player, View} from "./types.js" */

/** A reveal shows the totals, then who is out, then the stamp. Phones wait for the last. */
export const TOTALS = 0,
  WHO = 1,
  STAMP = 2;
const STAGE_MS = 1500;

export const table = {
  /** @type {View|null} */
  view: null,
  cutOff: false,
  stopped: false,
  stage: STAMP,
  live: false, // whether the last view came over this same channel
  /** @type {Record<string, any>} A half-made choice. Emptied at every step. */
  draft: {},
};

let receivedAt, pacing, countdown;

/** @param {View} view */
export function accept(view) {
  const last = table.view?.table === view.table ? table.view : null;
  if (last?.version > view.version) return;
  table.view = view;
  receivedAt = performance.now();
  if (last?.step !== view.step) {
    table.draft = {};
    const { result } = view;
    const suspense = table.live && last && result && !result.removed && !("guess" in result);
    setStage(!suspense ? STAMP : Object.keys(result.votes).length ? TOTALS : WHO);
  }
  table.live = true;
  const newlyReclaimed = view.reclaimed?.length > (last?.reclaimed?.length ?? 0);
  const reclaimed = newlyReclaimed && player(view.reclaimed.at(-1));
  if (reclaimed) toast(t("reclaimed", reclaimed));
  clearInterval(countdown);
  if (view.timer && !view.timer.paused) countdown = setInterval(redraw, 250);
}

/** @param {number} stage */
export function setStage(stage) {
  table.stage = stage;
  clearTimeout(pacing);
  if (stage < STAMP) pacing = setTimeout(() => (setStage(stage + 1), redraw()), STAGE_MS);
}

/** @param {boolean} connected */
export function report(connected) {
  table.cutOff = !connected;
  if (connected) table.stopped = false;
  redraw();
}

export function secondsLeft() {
  const { left, paused } = table.view.timer;
  return Math.max(0, Math.ceil(left - (paused ? 0 : (performance.now() - receivedAt) / 1000)));
}

/**
 * @param {string|null} id
 * @returns {Player|undefined}
 */
export const player = (id) => table.view?.players.find((each) => each.id === id);

/**
 * For a question about a player: true until they change table, or enter or leave a game.
 * @param {string} id
 */
export function whileUnchanged(id) {
  const standing = () => `${table.view?.table} ${player(id)?.status}`;
  const asked = standing();
  return () => standing() === asked;
}

/** @param {Player["status"]} status */
export const playersWho = (status) => table.view.players.filter((each) => each.status === status);

/** Everyone who would be dealt into the next game. */
export const seated = () => table.view.players.filter((each) => !each.removed);

/** @param {Record<string, any>} changes */
export function draft(changes) {
  Object.assign(table.draft, changes);
  redraw();
}

/**
 * Send a message, and show why if it is refused.
 * @param {string} type
 * @param {Record<string, any>} [fields]
 * @returns {Promise<boolean>}
 */
export async function act(type, fields) {
  const answer = await request({ type, ...fields });
  if (answer.code) toast(t(`error.${answer.code}`));
  return answer.type === "ok";
}

/**
 * `act`, in answer to the view on screen.
 * @param {string} type
 * @param {Record<string, any>} [fields]
 */
export const move = (type, fields) => act(type, { step: table.view.step, ...fields });
