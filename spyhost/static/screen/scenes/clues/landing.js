// Each new typed clue lands large over the scene, and then flies to its place.
//
// It lies over the page, because a round's last clues arrive with the discussion. The scene under
// it is complete all along, so nothing is missed when it is skipped.

import { character } from "../../../shared/art/portraits.js";
import { findPlayer, table } from "../../../shared/table.js";
import { h, mount, render } from "../../../shared/ui/dom.js";
import { party } from "../../connection.js";
import { displayEms, fittedDisplay } from "../../typeface/fitting.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {BoardClue} from "../../../shared/wire.js" */

const STEPS = ["clue", "clues", "discussion"];
const READING_MS = 1400;
const MS_FOR_EACH_CLUE = 200;
const FLIGHT_MS = 400;
/** Clues that come together land in at most this many groups. */
const MOST_GROUPS = 4;

/** @type {{game: string, clues: Set<string>}} What was on the board at the last drawing. */
let known = { game: "", clues: new Set() };
/** @type {BoardClue[][]} The first group is on show. */
let groups = [];
/** @type {HTMLElement|null} */
let layer = null;

/** @param {BoardClue} clue */
const keyOf = ({ round, player, text }) => `${round} ${player} ${text}`;

export function startLandingClues() {
  document.addEventListener("drawn", noteNewClues);
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, stop);
}

function stop() {
  groups = [];
  layer?.remove();
  layer = null;
}

function noteNewClues() {
  const { view } = table;
  const board = view?.board ?? [];
  const before = known;
  known = { game: `${view?.table} ${view?.game}`, clues: new Set(board.map(keyOf)) };
  const wasStruck = groups.flat().some((clue) => !known.clues.has(keyOf(clue)));
  const isOnShow = !!view && STEPS.includes(view.awaits) && !view.intermission && !party.showingAll;
  if (wasStruck || !isOnShow || before.game !== known.game) return stop();
  const fresh = board.filter((clue) => clue.round === view.round && !before.clues.has(keyOf(clue)));
  if (!fresh.length || !mayMove()) return;
  const waiting = [...groups.splice(1).flat(), ...fresh];
  const size = Math.ceil(waiting.length / MOST_GROUPS);
  while (waiting.length) groups.push(waiting.splice(0, size));
  if (!layer) landTheGroups();
}

const mayMove = () =>
  "animate" in document.body &&
  !document.hidden &&
  !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(clue: BoardClue) => Markup} */
function card(clue) {
  const author = findPlayer(clue.player);
  const style = { "--clue-ems": displayEms(clue.text) };
  return h(
    "div.landing-clue",
    { key: keyOf(clue), style },
    author && character(author, "arriving"),
    h("p", null, author && fittedDisplay(author.name), h("bdi.landing-text", null, clue.text)),
  );
}

async function landTheGroups() {
  const own = (layer = mount("div", "landing"));
  own.setAttribute("aria-hidden", "true");
  while (layer === own && groups.length) {
    const [group] = groups;
    own.style.setProperty("--count", `${group.length}`);
    render(own, group.map(card));
    await own.animate(null, READING_MS + MS_FOR_EACH_CLUE * group.length).finished;
    await Promise.all(group.map((clue, index) => flyToItsPlace(own.children[index], clue)));
    if (layer === own) groups.shift();
  }
  if (layer === own) stop();
}

/** @type {(card: Element, clue: BoardClue) => Promise<unknown>} With no place, it shrinks away. */
function flyToItsPlace(card, { text }) {
  const places = [...document.querySelectorAll("main bdi")];
  const place = places.reverse().find((each) => each.textContent === text);
  const from = card.getBoundingClientRect();
  const to = place?.getBoundingClientRect() ?? from;
  const across = to.left + to.width / 2 - from.left - from.width / 2;
  const down = to.top + to.height / 2 - from.top - from.height / 2;
  const scale = place ? to.width / from.width : 0;
  const transform = `translate(${across}px, ${down}px) scale(${scale})`;
  const frames = [{}, { opacity: 1, offset: 0.8 }, { transform, opacity: 0 }];
  return card.animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out", fill: "forwards" })
    .finished;
}
