// A half-typed clue. The browser keeps it for a reload, and the laptop for when the time runs out.

import { isConnected, request } from "../shared/link.js";
import { recall, remember } from "../shared/memory.js";
import { table } from "../shared/table.js";

/** @type {string|null} As it is stored. */
let onTheLaptop = null;
let isSending = false;

/** The stored draft, if it is for the step on screen. */
function current() {
  const stored = recall("clue");
  const [, code, step, seat, text] = /^(\w+)\/(\d+)\/(\w+) (.*)$/s.exec(stored ?? "") ?? [];
  const isCurrent = code === table.view?.table && Number(step) === table.view?.step;
  return isCurrent ? { stored, step: Number(step), seat, text } : null;
}

/** @param {string} seat */
export function draftOf(seat) {
  const draft = current();
  return draft?.seat === seat ? draft.text : undefined;
}

/** @type {(seat: string, text: string) => void} */
export const keepDraft = (seat, text) =>
  remember("clue", `${table.view?.table}/${table.view?.step}/${seat} ${text}`);

export const forgetDraft = () => remember("clue", null);

// One message at a time, so that fast typing on a slow network queues nothing up.
async function tellTheLaptop() {
  const draft = current();
  if (!draft || isSending || draft.stored === onTheLaptop || !isConnected()) return;
  const { stored, ...fields } = draft;
  isSending = true;
  const reply = await request({ type: "draft", ...fields });
  isSending = false;
  if (reply.type === "ok" || reply.code !== "offline") onTheLaptop = stored;
  tellTheLaptop();
}

document.addEventListener("drawn", () => {
  // Between games, and not at the next step: another tab may be ahead of this one.
  if (table.view?.awaits === "deal") forgetDraft();
  tellTheLaptop();
});
