// Giving the server a register.

import { limits } from "../../../controls/limits.js";
import { act } from "../../../shared/moves.js";
import { party } from "../../connection.js";
import { newcomers } from "./reading.js";

const ROOM_FOR_OTHER_FIELDS = 200;

export const registerInUse = () =>
  party.classroom?.register.map(({ name, full_name }) => full_name || name) ?? [];

/**
 * @param {string[]} names With none, pupils get code names.
 * @param {boolean} isANewClass The overview may then still have the last one's register.
 */
export async function useRegister(names, isANewClass) {
  const inUse = registerInUse();
  const onlyAdds =
    !isANewClass && inUse.every((name) => names.includes(name)) && !newcomers(inUse, names).length;
  if (onlyAdds && names.length === inUse.length) return true;
  for (const [index, part] of partsOf(names).entries()) {
    const replace = !onlyAdds && index === 0;
    if (!(await act({ type: "classroom", on: true, names: part, replace }))) return false;
  }
  return true;
}

/** @param {string[]} names */
const fitsAMessage = (names) =>
  new Blob([JSON.stringify(names)]).size <= limits.max_message_bytes - ROOM_FOR_OTHER_FIELDS;

/**
 * Namesakes go in one part, or the second would not count as new. Those who are seated go first,
 * because a new register unseats whoever is not on it.
 * @type {(names: string[]) => string[][]}
 */
function partsOf(names) {
  if (fitsAMessage(names)) return [names];
  const seated = party.classroom?.register.filter(({ taken }) => taken) ?? [];
  /** @type {Map<string, string[]>} */
  const namesakes = new Map(
    seated.map((each) => [(each.full_name || each.name).toLowerCase(), []]),
  );
  for (const name of names)
    namesakes.set(name.toLowerCase(), [...(namesakes.get(name.toLowerCase()) ?? []), name]);
  /** @type {string[][]} */
  const parts = [[]];
  for (const alike of namesakes.values()) {
    if (!fitsAMessage([...parts[parts.length - 1], ...alike])) parts.push([]);
    for (const name of alike) {
      const part = parts[parts.length - 1];
      if (fitsAMessage([...part, name])) part.push(name);
      else parts.push([name]);
    }
  }
  return parts.filter((part) => part.length);
}
