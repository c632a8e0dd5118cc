// One table on the wall of monitors: its faces, who is out, and whom it waits for.

import { badge } from "../../shared/art/characters.js";
import { BRIGHT_RED, GOLD, INK, PAPER } from "../../shared/art/colours.js";
import { disc, flat, line } from "../../shared/art/paths.js";
import { character } from "../../shared/art/portraits.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { shortened } from "../../shared/text/shorten.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { qrCode } from "../joining/codes.js";
import { ICONS } from "../parts/drawings.js";
import { showTableAction } from "./actions.js";

/** @import {Markup, Tag} from "../../shared/types.js" */
/** @import {TableSummary} from "../../shared/wire.js" */
/** @typedef {"large"|"medium"|"small"|"tiny"} Size */
/** @typedef {{size: Size, width: number, height: number}} Room A monitor's, roughly, in rem. */

const LONG_WAIT_MINUTES = 3;
const NAME_EMS = 9;
/** @type {Record<Size, number>} The height that is not for faces, in rem. */
const AROUND_THE_FACES = { large: 12, medium: 6.5, small: 5, tiny: 3.4 };
const LEAST_REM_FOR_A_NAME = 4.4;

const CROSS = "M5 5l30 30M35 5L5 35";
const OUT = [line(CROSS, 7, INK), line(CROSS, 4, BRIGHT_RED)];
const OFFLINE = [
  flat(PAPER, disc(31, 31, 9)),
  line("M25 29.5q6-5 12 0M27.5 32.5q3.5-3 7 0M31 35.5v.2", 1.5, INK),
  line("M25 25l12 12", 2, BRIGHT_RED),
];

/** @type {(summary: TableSummary, room: Room, invites: boolean) => Markup} */
export function monitor(summary, room, invites) {
  const { code, phase, players, locked, room: free, minutes_waited: minutes = 0 } = summary;
  const { label, run } = showTableAction(code);
  const isTiny = room.size === "tiny";
  const count = phase === "lobby" && !isTiny && `${players.length}/${players.length + free}`;
  const lock = locked && h("span", { role: "img", "aria-label": t("locked") }, ICONS.lock);
  const forFaces = { ...room, width: room.width * (invites ? 0.45 : 1) - 1 };
  return h(
    "button.monitor",
    {
      key: code,
      title: label,
      onclick: run,
      "data-phase": summary.paused ? "paused" : phase,
      "data-late": minutes >= LONG_WAIT_MINUTES,
    },
    h(
      "span.heading",
      null,
      h("b", null, code),
      lock,
      count && h("span", null, count),
      minutes > 0 && h("span.waited", null, isTiny ? `${minutes}′` : inMinutes(minutes)),
    ),
    h("span.feed", null, invites && qrCode(code), faces(summary, forFaces)),
    progress(summary),
    h(isTiny ? "span.names.unseen" : "span.names", null, caption(summary, room)),
  );
}

/** @param {number} minutes */
const inMinutes = (minutes) =>
  minutes.toLocaleString(document.documentElement.lang, {
    style: "unit",
    unit: "minute",
    unitDisplay: "narrow",
  });

/** @type {(summary: TableSummary, room: Room) => Markup} In the rows that make them largest. */
function faces(summary, { size, width, height }) {
  const count = summary.players.length;
  const tall = height - AROUND_THE_FACES[size];
  /** @param {number} rows */
  const sideIn = (rows) => Math.min(width / Math.ceil(count / rows), tall / rows);
  const rows = [1, 2, 3, 4, 5].reduce((best, each) => (sideIn(each) > sideIn(best) ? each : best));
  const isLarge = sideIn(rows) >= LEAST_REM_FOR_A_NAME;
  const style = { "--across": Math.ceil(count / rows) || 1, "--down": rows };
  const all = summary.players.map((each) => face(summary, each, isLarge));
  return h("span.watched", { style }, all);
}

/** @type {(summary: TableSummary, player: TableSummary["players"][0], isLarge: boolean) => Markup} */
function face(summary, [id, name, number], isLarge) {
  const { out = [], awaited = [], offline = [], sitting_out: resting = [], paused } = summary;
  const isAwaited = !paused && awaited.includes(id);
  const isOut = out.includes(id);
  const isOffline = offline.includes(id);
  const who = { badge: number };
  const drawing = isLarge ? character(who, isAwaited ? "accused" : "idle") : badge(who);
  const { props, children } = /** @type {Tag} */ (drawing);
  const states = { "data-awaited": isAwaited, "data-out": isOut, "data-offline": isOffline };
  return h(
    "span.watched-face",
    { key: id, title: name, ...states, "data-resting": resting.includes(id) },
    h(
      "svg",
      { ...props, viewBox: "-3 -3 46 48" },
      isAwaited && flat(GOLD, disc(20, 21, 23)),
      h("g.watched-figure", null, children),
      isOut && !isAwaited && OUT, // Whoever is out may still be owed a guess.
      isOffline &&
        h("g", { transform: isLarge ? "translate(16 18) scale(.65)" : "translate(3 4)" }, OFFLINE),
    ),
    isLarge && h("bdi", null, name),
  );
}

/** @type {(summary: TableSummary, room: Room) => string} Whom it waits for, or else who is there. */
function caption({ players, awaited = [], promoted, paused }, { width }) {
  const isWaiting = awaited.length > 0 && !paused;
  // Whoever has the controls comes first, so that they are always named.
  const people = players
    .filter(([id]) => !isWaiting || awaited.includes(id))
    .sort(([one], [other]) => Number(other === promoted) - Number(one === promoted))
    .map(([id, whole]) => {
      const name = shortened(whole, NAME_EMS);
      return { name: id === promoted && !isWaiting ? t("run_by", { name }) : name };
    });
  if (!isWaiting) return namesOf(people, width);
  return t("waiting_for", { names: namesOf(people, width - NAME_EMS) });
}

/** @param {TableSummary} summary */
function progress({ phase, round, winner, imposter, interrupted, paused }) {
  if (interrupted) return h("span.result", null, t("restart.table_interrupted"));
  const result = imposter && winner === "white" ? "imposter_won" : `won.${winner}`;
  if (winner) return h("span.result", null, t(result));
  if (paused) return h("span.label", null, t("intermission"));
  return h("span.label", null, t(`phase.${phase}`), round > 0 && ` · ${round}`);
}
