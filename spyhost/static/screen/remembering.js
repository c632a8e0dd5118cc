// What this browser keeps for the next evening. The laptop writes it, and reads it back.
//
// docs/memory.md has the format. Whatever goes wrong here costs only the memory.

import { askAsHost, key } from "../controls/key.js";
import { h } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { confirm } from "../shared/overlays.js";
import { button } from "../shared/parts.js";
import { act, table } from "../shared/table.js";
import { listOf, t } from "../shared/text.js";
import { room } from "./room.js";

/** @import {Action, Failure, Markup, Reply} from "../shared/types.js" */
/** @import {Memory, View} from "../shared/wire.js" */

const STORED_AS = "spyhost.memory";
const VERSION = 1;

let isBusy = false;
let savedFor = "";

function stored() {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return null;
  }
}

/** @param {string|null} text It is left for the release that wrote it. */
function isFromALaterRelease(text) {
  try {
    return JSON.parse(text ?? "").version > VERSION;
  } catch {
    return false;
  }
}

/** Once for each server, and before anything is saved over it. Returns whether that is done. */
async function giveBack() {
  const text = stored();
  if (recall("memory_given_to") === key()) return true;
  if (isFromALaterRelease(text)) return false;
  /** @type {Reply} */
  const reply = text ? await askAsHost("memory", text) : { type: "ok" };
  const isDone = reply.type === "ok" || reply.code === "bad_message";
  if (isDone) remember("memory_given_to", key());
  return isDone;
}

async function save() {
  /** @type {(Memory & {type: "ok"})|Failure} */
  const reply = await askAsHost("memory");
  if (reply.type === "error") return;
  const { type: _, ...memory } = reply;
  // With too little room, the oldest list goes first.
  for (let dropped = 0; dropped <= memory.lists.length; dropped++) {
    try {
      localStorage.setItem(
        STORED_AS,
        JSON.stringify({ ...memory, lists: memory.lists.slice(dropped) }),
      );
      return;
    } catch {
      continue;
    }
  }
}

/** Changes whenever there may be something new to keep. */
function circumstances() {
  const { settings, lists, themes } = table.view?.you.controls ?? {};
  const results = room.tables.map(({ winner }) => winner);
  return JSON.stringify([key(), settings, lists, themes, results, room.broughtBack]);
}

async function keepUp() {
  if (table.cutOff) savedFor = ""; // so that what failed is tried again
  if (isBusy || table.cutOff || !table.view?.you.host || savedFor === circumstances()) return;
  isBusy = true;
  savedFor = circumstances();
  if (await giveBack()) await save();
  isBusy = false;
  keepUp();
}

export const keepTheMemory = () => document.addEventListener("drawn", keepUp);

/** @returns {Action} */
export const forgetAction = (label = "forget_all") => ({
  label: t(label),
  async run() {
    if (await confirm(t("forget"), () => t("forget_question"))) act({ type: "forget" });
  },
});

/** @type {(view: View) => Markup} Until the first deal. */
export function broughtBackNote(view) {
  if (!room.broughtBack || view.game > 0) return null;
  const { settings, lists, played } = room.broughtBack;
  const things = [
    settings ? t("back.settings") : "",
    lists.length ? t("back.lists", { n: lists.length }) : "",
    played ? t("back.played", { n: played }) : "",
  ];
  const sentence = t("brought_back", { things: listOf(things.filter(Boolean)) });
  return h(
    "div.bar.brought-back",
    null,
    h("p.hint.say", null, sentence),
    button(forgetAction("forget"), ".link"),
  );
}
