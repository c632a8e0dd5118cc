// The registers that this browser keeps, one for each class.
//
// Each is a line of JSON. A line that is damaged, or from a later release, costs no other line,
// and is itself left as it is.

import { recall, remember } from "../../../shared/storage.js";
import { newcomers } from "./reading.js";

/** @typedef {{name: string, pupils: string[]}} Register */

const KEY = "registers";
const VERSION = 1;

const lines = () => recall(KEY)?.split("\n") ?? [];

/** @type {(line: string) => Register|null} */
function registerOn(line) {
  try {
    const { version, name, pupils } = JSON.parse(line);
    const isText = [name, ...pupils].every((each) => typeof each === "string");
    return version === VERSION && Array.isArray(pupils) && isText ? { name, pupils } : null;
  } catch {
    return null;
  }
}

export const keptRegisters = () => lines().flatMap((line) => registerOn(line) ?? []);

/** @param {string[]} names What the teacher calls the class that has just these pupils. */
export const nameOfTheClass = (names) =>
  keptRegisters().find(
    ({ pupils }) => pupils.length === names.length && !newcomers(pupils, names).length,
  )?.name;

export const isAnythingKept = () => lines().length > 0;

/** @type {(name: string|null, register: Register|null) => void} Puts it in the place of that one. */
export function replaceRegister(name, register) {
  const all = lines();
  const at = all.findIndex((line) => name !== null && registerOn(line)?.name === name);
  const written = register ? [JSON.stringify({ version: VERSION, ...register })] : [];
  all.splice(at < 0 ? all.length : at, 1, ...written);
  remember(KEY, all.join("\n") || null);
}

export const eraseEveryRegister = () => remember(KEY, null);
