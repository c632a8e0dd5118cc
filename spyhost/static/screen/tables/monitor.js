// One table on the wall of monitors: a small copy of its scene, and whom it waits for.

import { limits } from "../../controls/limits.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { shortened } from "../../shared/text/shorten.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { qrCode } from "../joining/codes.js";
import { ICONS } from "../parts/drawings.js";
import { showTableAction } from "./actions.js";
import { awaitedAt, awaitsEveryone, faces } from "./faces.js";
import { PROPS } from "./props.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {TableSummary} from "../../shared/wire.js" */
/** @typedef {"large"|"medium"|"small"|"tiny"} Size */
/** @typedef {{size: Size, width: number, height: number}} Room A monitor's, roughly, in rem. */

const LONG_WAIT_MINUTES = 3;
const NAME_EMS = 9;
/** @type {Record<Size, number>} The height that is not for faces, in rem. */
const AROUND_THE_FACES = { large: 12, medium: 6.5, small: 5, tiny: 3.4 };

/** @type {(summary: TableSummary) => import("./props.js").Activity} */
export function activityOf({ phase, paused, awaited = [] }) {
  if (paused) return "paused";
  return phase === "clues" && !awaited.length ? "discussion" : phase;
}

/** @type {(summary: TableSummary, room: Room, invites: boolean) => Markup} */
export function monitor(summary, room, invites) {
  const { code, phase, players, locked, room: free, minutes_waited: minutes = 0 } = summary;
  const { label, run } = showTableAction(code);
  const isTiny = room.size === "tiny";
  const isLate = minutes >= LONG_WAIT_MINUTES;
  const activity = activityOf(summary);
  const count = phase === "lobby" && !isTiny && `${players.length}/${players.length + free}`;
  const lock = locked && h("span", { role: "img", "aria-label": t("locked") }, ICONS.lock);
  const widthOfFaces = room.width * (invites ? 0.45 : 0.68) - 1.5;
  return h(
    "button.monitor",
    { key: code, title: label, onclick: run, "data-phase": activity, "data-late": isLate },
    h(
      "span.heading",
      null,
      h("b", null, code),
      lock,
      count && h("span", null, count),
      isLate && h("span.waited", null, t("minutes_short", { n: minutes })),
    ),
    h(
      "span.feed",
      null,
      invites ? qrCode(code) : PROPS[activity],
      faces(summary, widthOfFaces, room.height - AROUND_THE_FACES[room.size]),
    ),
    progress(summary, room),
    h(isTiny ? "span.names.unseen" : "span.names", null, caption(summary, room)),
  );
}

/** @type {(summary: TableSummary, room: Room) => string} Whom it waits for, or else who is there. */
function caption(summary, { width }) {
  const { phase, players, promoted } = summary;
  const missing = limits.min_players - players.length;
  if (phase === "lobby" && missing > 0) return t("problem.too_few", { n: missing });
  if (awaitsEveryone(summary)) return t("waiting_for_everyone");
  const late = awaitedAt(summary);
  // Whoever has the controls comes first, so that they are always named.
  const people = [...(late.length ? late : players)]
    .sort(([one], [other]) => Number(other === promoted) - Number(one === promoted))
    .map(([id, whole]) => {
      const name = shortened(whole, NAME_EMS);
      return { name: id === promoted && !late.length ? t("run_by", { name }) : name };
    });
  if (!late.length) return namesOf(people, width - NAME_EMS / 2);
  return t("waiting_for", { names: namesOf(people, width - NAME_EMS) });
}

/** @type {(summary: TableSummary, room: Pick<Room, "size">) => Markup} */
export function progress(summary, { size }) {
  const { round, winner, imposter, interrupted, paused } = summary;
  if (interrupted) return h("span.result", null, t("restart.table_interrupted"));
  const result = imposter && winner === "white" ? "imposter_won" : `won.${winner}`;
  if (winner) return h("span.result", null, t(result));
  if (paused) return h("span.label", null, t("intermission"));
  const showsRound = round > 0 && ["large", "medium"].includes(size);
  const name = t(`phase.${activityOf(summary)}`);
  return h("span.label", null, name, showsRound && ` · ${t("round", { n: round })}`);
}
