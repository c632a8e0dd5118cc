// Sentences about who is awaited, and which roles are in a game.

import { awaited } from "../table.js";
import { listOf, t } from "./text.js";
import { ems } from "./width.js";

/** @import {HeadCount, View} from "../wire.js" */

const LINE_EMS = 16;

/** @param {{name: string}[]} players Names as many as fit, and counts the rest. */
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
