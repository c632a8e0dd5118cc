// The faces on a table's monitor: who is out, and whom the table waits for.

import { badge } from "../../shared/art/characters.js";
import { BRIGHT_RED, GOLD, INK, PAPER } from "../../shared/art/colours.js";
import { disc, line, flat, outlined } from "../../shared/art/paths.js";
import { character } from "../../shared/art/portraits.js";
import { h } from "../../shared/ui/dom.js";
import { ICONS } from "../parts/drawings.js";

/** @import {Markup, Tag} from "../../shared/types.js" */
/** @import {TableSummary} from "../../shared/wire.js" */

const LEAST_REM_FOR_A_NAME = 3.7;
const LEAST_REM_FOR_A_FACE = 1.75;
const GAIN_FOR_MORE_ROWS = 1.2;
const MOST_FACES_FOR_A_COUNT = 3;

const CROSS = "M8 9l24 24M32 9L8 33";
const OUT = [line(CROSS, 7, INK), line(CROSS, 4, PAPER)];
const OFFLINE = [
  flat(PAPER, disc(31, 31, 9)),
  line("M25 29.5q6-5 12 0M27.5 32.5q3.5-3 7 0M31 35.5v.2", 1.5, INK),
  line("M25 25l12 12", 2, BRIGHT_RED),
];

/** @param {TableSummary} summary */
export const awaitedAt = ({ players, awaited = [], paused }) =>
  paused ? [] : players.filter(([id]) => awaited.includes(id));

/** @param {TableSummary} summary */
export const awaitsEveryone = (summary) =>
  summary.players.length > 1 && awaitedAt(summary).length === summary.players.length;

/** @type {(summary: TableSummary, width: number, height: number) => Markup} In rem, roughly. */
export function faces(summary, width, height) {
  const count = summary.players.length;
  /** @param {number} rows */
  const sideIn = (rows) => Math.min(width / Math.ceil(count / rows), height / rows);
  const rows = [1, 2, 3, 4, 5].reduce((best, each) =>
    sideIn(each) > GAIN_FOR_MORE_ROWS * sideIn(best) ? each : best,
  );
  if (sideIn(rows) < LEAST_REM_FOR_A_FACE) return headCount(summary, width);
  const isLarge = sideIn(rows) >= LEAST_REM_FOR_A_NAME;
  const style = { "--across": Math.ceil(count / rows) || 1, "--down": rows };
  const all = summary.players.map((each) => face(summary, each, isLarge));
  return h("span.watched", { style }, all);
}

/**
 * In place of faces that would be specks: how many are awaited, or else how many are there.
 * @type {(summary: TableSummary, width: number) => Markup}
 */
function headCount(summary, width) {
  const [late, all] = [awaitedAt(summary), summary.players.length];
  const fitting = Math.min(MOST_FACES_FOR_A_COUNT, Math.floor(width / LEAST_REM_FOR_A_FACE));
  if (late.length && late.length <= fitting) {
    const few = late.map((each) => face(summary, each, false));
    return h("span.watched", { style: { "--across": late.length, "--down": 1 } }, few);
  }
  const count = late.length ? [ICONS.hourglass, late.length] : [ICONS.person, all];
  return h("span.watched", null, h("b.head-count", { dir: "ltr" }, count));
}

/** @type {(summary: TableSummary, player: TableSummary["players"][0], isLarge: boolean) => Markup} */
function face(summary, [id, name, number], isLarge) {
  const { out = [], awaited = [], offline = [], sitting_out: resting = [], paused } = summary;
  const isAwaited = !paused && awaited.includes(id);
  const isMarked = isAwaited && !awaitsEveryone(summary);
  const isOut = out.includes(id);
  const isOffline = offline.includes(id);
  const who = { badge: number };
  const drawing = isLarge ? character(who, isMarked ? "accused" : "idle") : badge(who);
  const { props, children } = /** @type {Tag} */ (drawing);
  const states = { "data-awaited": isAwaited, "data-out": isOut, "data-offline": isOffline };
  return h(
    "span.watched-face",
    {
      key: id,
      title: name,
      ...states,
      "data-marked": isMarked,
      "data-resting": resting.includes(id),
    },
    h(
      "svg",
      { ...props, viewBox: "-3 -3 46 48" },
      isMarked && outlined(GOLD, disc(20, 21, 21)),
      h("g.watched-figure", null, children),
      isOut && !isAwaited && OUT, // Whoever is out may still be owed a guess.
      isOffline &&
        h("g", { transform: isLarge ? "translate(16 18) scale(.65)" : "translate(3 4)" }, OFFLINE),
    ),
    isLarge && h("bdi", null, name),
  );
}
