// What a screen reader is told of the table talk.
//
// It hears the others' lines, each person's first finger at one of this phone's players, a new
// most accused, and a rise in the calls. Every other finger, and the reactions, are only on the
// page. News is gathered for a moment, and nothing more is said until it could have been read out.

import { clock } from "../../shared/clock.js";
import { STAMP } from "../../shared/pacing.js";
import { player, table } from "../../shared/table.js";
import { accusersOf, callsSoFar, mostAccused } from "../../shared/talk.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { about, t } from "../../shared/text/text.js";
import { mount } from "../../shared/ui/dom.js";
import { callInWords } from "./calls.js";
import { remarks as remarksPart } from "./load-remarks.js";

/** @import {Remark, View} from "../../shared/wire.js" */

const GATHERING_MS = 1000;
const PAUSE_MS = 3000;
const MS_PER_CHARACTER = 50;
const MOST_LINES = 3;

const region = mount("div", "unseen");
region.setAttribute("aria-live", "polite");
let timer = 0;
let told = nothingTold("");

/** @param {string} step */
function nothingTold(step) {
  const remarks = /** @type {Remark[]} */ ([]);
  return { step, remarks, fingers: new Set(), mostAccused: "", calls: 0 };
}

/** @type {(view: View) => string[]} Lines have no number, so a repeat is told apart by counting. */
function newLines({ remarks = [], you }) {
  const old = told.remarks.map((each) => each.player + each.text);
  told.remarks = remarks;
  const fresh = remarks.filter(({ player: id, text }) => {
    const at = old.indexOf(id + text);
    if (at >= 0) old.splice(at, 1);
    return at < 0 && (you.shared || you.seats[0]?.id !== id);
  });
  const latest = fresh.slice(-MOST_LINES);
  return [
    fresh.length > MOST_LINES ? t("lines_not_read", { n: fresh.length - MOST_LINES }) : "",
    ...latest.map((each) => `${player(each.player).name}: ${textOf(each)}`),
  ];
}

/** @param {Remark} remark Until that part has come, it is in the table's language. */
const textOf = (remark) =>
  (table.view && remarksPart(table.view)?.inOwnLanguage(remark)) ?? remark.text;

/** @type {(view: View) => string[]} */
const newFingers = (view) =>
  view.you.seats.map(({ id }) => {
    const fresh = accusersOf(view, id).filter((each) => !told.fingers.has(each.id + id));
    for (const each of fresh) told.fingers.add(each.id + id);
    const values = { names: namesOf(fresh), name: player(id).name };
    return fresh.length ? t(view.you.shared ? "pointing_at" : "pointing_at_you", values) : "";
  });

/** @param {View} view One finger, or a tie, is no news. */
function newMostAccused(view) {
  const [first, second] = mostAccused(view);
  const stands = first && !second && accusersOf(view, first.id).length > 1;
  if (!stands || first.id === told.mostAccused) return "";
  told.mostAccused = first.id;
  return about("most_pointed_at", first);
}

/** @param {View} view */
function newCalls(view) {
  const before = told.calls;
  told.calls = callsSoFar(view).asking.length;
  return told.calls > before ? callInWords(view).join(", ") : "";
}

/** @param {View} view Notes it as told. */
const takeNews = (view) =>
  [...newLines(view), ...newFingers(view), newMostAccused(view), newCalls(view)].filter(Boolean);

function tell() {
  const { view } = table;
  // Behind a dialog the region would not be heard, so the news waits.
  const mustWait = !!document.querySelector("dialog[open]") || table.revealed !== STAMP;
  const sentences = view && !mustWait ? takeNews(view) : [];
  region.replaceChildren(
    ...sentences.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
  );
  const readingMs = sentences.join("").length * MS_PER_CHARACTER;
  if (sentences.length) timer = clock.setTimeout(tell, PAUSE_MS + readingMs);
  else timer = mustWait ? clock.setTimeout(tell, GATHERING_MS) : 0;
}

document.addEventListener("drawn", () => {
  const { view } = table;
  const step = `${view?.table} ${view?.step}`;
  if (step !== told.step) {
    clock.clearTimeout(timer);
    timer = 0;
    region.replaceChildren();
    told = nothingTold(step);
    if (view) takeNews(view); // After a reload, what was said before is on the page.
  } else if (view?.needed) timer ||= clock.setTimeout(tell, GATHERING_MS);
});
