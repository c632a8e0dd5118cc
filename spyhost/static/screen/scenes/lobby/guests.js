// The guests, each at a little table of their own. A newcomer walks there from the door.

import { temperNote } from "../../../controls/computer-players.js";
import { limits } from "../../../controls/limits.js";
import { CHARACTERS } from "../../../shared/art/characters.js";
import { INK } from "../../../shared/art/colours.js";
import { character } from "../../../shared/art/portraits.js";
import { h, redraw } from "../../../shared/ui/dom.js";
import { presenceNote } from "../../../shared/ui/names.js";
import { fittedDisplay } from "../../typeface/fitting.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

/** The most tables in a row, where the hall is wide and where it is narrow. */
const IN_A_ROW = { wide: 7, narrow: 5 };
const MOST_IN_ONE_ROW = { wide: 6, narrow: 4 };

/** Who was there at the last drawing of this lobby. After a reload or a game, nobody walks. */
let last = { lobby: "", ids: [""] };
/** @type {Set<string>} */
const walking = new Set();

/** @param {View} view */
function noteArrivals({ table, step, players }) {
  const now = { lobby: `${table} ${step}`, ids: players.map(({ id }) => id) };
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isStill || now.lobby !== last.lobby) walking.clear();
  else for (const id of now.ids) if (!last.ids.includes(id)) walking.add(id);
  last = now;
}

/** @param {View} view */
export function guests(view) {
  noteArrivals(view);
  const { players, match } = view;
  const places = Math.max(players.length, limits.min_players);
  const vacant = h("li.vacant", { "aria-hidden": true }, h("div.guest"), h("div.cloth"));
  return h(
    "ul.seats",
    { "data-crowded": places > 2 * IN_A_ROW.narrow, style: rowsFor(places) },
    players.map((each) => seat(each, !match?.podium_pending)),
    Array(places - players.length).fill(vacant),
  );
}

/** @param {number} places The style sheet picks the wide arrangement or the narrow one. */
function rowsFor(places) {
  const both = /** @type {const} */ (["wide", "narrow"]).flatMap((hall) => {
    const isOneRow = places <= MOST_IN_ONE_ROW[hall];
    const rows = isOneRow ? 1 : Math.max(2, Math.ceil(places / IN_A_ROW[hall]));
    return [
      [`--${hall}-rows`, rows],
      [`--${hall}-columns`, Math.ceil(places / rows)],
    ];
  });
  return Object.fromEntries(both);
}

/** @type {(player: Player, showsPoints: boolean) => Markup} */
function seat(player, showsPoints) {
  const { id, name, online, score, sitting_out } = player;
  const note = temperNote(player) || presenceNote(player);
  const mood = player.badge % 3 ? "idle" : "arriving";
  return h(
    "li.seat",
    { key: id, "data-away": !online || !!sitting_out },
    h(
      "div.guest",
      { "data-points": (showsPoints && score) || null },
      walking.has(id) ? walker(player) : character(player, mood),
    ),
    h("div.cloth", null, h("span.who", null, fittedDisplay(name), note && h("small", null, note))),
  );
}

/** @param {Player} player A portrait ends at the waist, so a walker is lent a coat and legs. */
function walker(player) {
  const [, coat] = CHARACTERS[player.badge % CHARACTERS.length];
  /** @param {AnimationEvent} event */
  function onanimationend({ animationName }) {
    if (animationName === "walk-in" && walking.delete(player.id)) redraw();
  }
  const legs = h(
    "svg.legs",
    { viewBox: "0 0 50 26", "aria-hidden": true, stroke: INK, "stroke-linejoin": "round" },
    h("path.leg", { fill: INK, d: "M16 6h7v18H11q0-4 5-4z" }),
    h("path.leg", { fill: INK, d: "M27 6h7v14q5 0 5 4H27z" }),
    h("path", { fill: coat, d: "M7.4 0h35.2l1.4 12H6zM25 0v12" }),
  );
  const props = { onanimationstart: startAtTheDoor, onanimationend };
  return h("div.walker", props, legs, character(player, "arriving"));
}

/** @param {AnimationEvent} event */
function startAtTheDoor({ animationName, target }) {
  const door = document.querySelector(".lobby-wall")?.getBoundingClientRect();
  if (animationName !== "walk-in" || !(target instanceof HTMLElement)) return;
  const place = target.parentElement?.getBoundingClientRect();
  if (!door || !place) return;
  target.style.setProperty("--from-x", `${door.x + door.width / 2 - place.x - place.width / 2}px`);
  target.style.setProperty("--from-y", `${door.bottom - door.height / 8 - place.bottom}px`);
}
