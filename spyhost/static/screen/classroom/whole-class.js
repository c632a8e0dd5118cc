// The class as a whole, whichever tables its pupils sit at.

import { party } from "../connection.js";

/** @import {TableSummary} from "../../shared/wire.js" */
/** @typedef {{table: string, id: string, badge: number, isOffline: boolean}} Place */
/** @typedef {{name: string, place?: Place}} Pupil Without a place, they have not joined. */

/** Whether groups are playing, or are between two games. */
export const hasBegun = () => party.tables.some((each) => each.has_begun);

/** @type {(summary: TableSummary) => Required<Pupil>[]} */
export const pupilsAt = ({ code, players, offline = [] }) =>
  players.map(([id, name, badge]) => ({
    name,
    place: { table: code, id, badge, isOffline: offline.includes(id) },
  }));

export const seatedPupils = () => party.tables.flatMap(pupilsAt);

/** @returns {Pupil[]} In the register's order, and then those who are not on it. */
export function everyPupil() {
  const seated = new Map(seatedPupils().map((each) => [each.name, each]));
  const register = party.classroom?.register ?? [];
  const listed = new Set(register.map(({ name }) => name));
  const others = [...seated.values()].filter(({ name }) => !listed.has(name));
  return [...register.map(({ name }) => seated.get(name) ?? { name }), ...others];
}
