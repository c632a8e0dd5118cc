import { ems } from "./width.js";

/** @type {(text: string, room: number) => string} Cut to `room` ems, with an ellipsis. */
export function shortened(text, room) {
  const letters = [...text];
  while (ems(letters.join("")) > room) letters.pop();
  return letters.length < [...text].length ? `${letters.join("")}…` : text;
}
