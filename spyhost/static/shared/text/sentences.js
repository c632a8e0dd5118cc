// Sentences that are put together from a view, and text that is cut to the room that it has.

import { awaited } from "../table.js";
import { listOf, t } from "./text.js";

/** @import {HeadCount, View} from "../wire.js" */

const LINE_EMS = 16;
const ruler = document.createElement("canvas").getContext("2d");

/** @param {string} text Its width in bold, with a little to spare. */
export function ems(text) {
  if (!ruler) return text.length;
  ruler.font = "800 100px system-ui,sans-serif";
  return ruler.measureText(text).width / 95;
}

/** @type {(text: string, room: number) => string} */
export function shortened(text, room) {
  const letters = [...text];
  while (ems(letters.join("")) > room) letters.pop();
  return letters.length < [...text].length ? `${letters.join("")}…` : text;
}

/**
 * Names as many as fit, and counts the rest.
 * @param {{name: string}[]} players
 */
export function namesOf(players, room = LINE_EMS) {
  const names = players.map((each) => each.name);
  while (names.length > 1 && ems(names.join(", ")) > room) names.pop();
  if (names.length < players.length) names.push(t("others", { n: players.length - names.length }));
  return listOf(names);
}

export const waitingFor = () => t("waiting_for", { names: namesOf(awaited()) });

/** @param {HeadCount} count */
export function rolesIn({ civilians, spies, white, imposter }) {
  const roles = [
    t("civilians", { n: civilians }),
    spies && t("spies", { n: spies }),
    white && t(imposter ? "one_imposter" : "one_white"),
  ];
  return roles.filter(Boolean).join(t("comma"));
}

/** @param {View} view What the next deal holds, or why there can be none. */
export function dealLine({ next_deal, problem, missing = 0, winner }) {
  if (problem) return t(`problem.${problem}`, { n: missing });
  const roles = next_deal ? rolesIn(next_deal) : "";
  return winner ? t("next_deal", { roles }) : roles;
}

/** @param {View} view */
export const stillInLine = ({ still_in, winner }) =>
  !!still_in && !winner && t("still_in", { roles: rolesIn(still_in) });

/** @param {View} view */
export const secrecyLine = ({ match }) => t(match ? "ballots_are_shown" : "ballot_hint");
