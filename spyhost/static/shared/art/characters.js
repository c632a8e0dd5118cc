// The twenty spies, each known by its outline alone. Every phone downloads this file, so the
// details that only a large portrait needs are in `costumes.js`.

import { h } from "../ui/dom.js";

const NAVY = "#6678ab";
const TAN = "#d2a96c";
const RED = "#e5483c";
const RUST = "#e8822e";
const GOLD = "#ffc93c";
const PAPER = "#f5ecd7";

/**
 * On a square of 40, with the eyes at 15,21 and 25,21 and the mouth at 20,29. The coat has the
 * colour of the gear. Seats are filled in order, so the first twelve differ the most.
 * @type {[colour: string, gearColour: string, head: string, gear?: string, beak?: string][]}
 */
export const CHARACTERS = [
  // fox
  [
    "#ff9442",
    NAVY,
    "M20 12h4q3-7 10-10 2 9-2 17l5 6q-8 8-17 9-9-1-17-9l5-6q-4-8-2-17 7 3 10 10h4z",
    "M27 13l5-6-1 8zM13 13l-5-6 1 8z",
  ],
  // hound
  [
    "#5ab8ff",
    TAN,
    "M20 13h11q7 5 7 15-3 7-7 0-3 6-11 6-8 0-11-6-4 7-7 0 0-10 7-15h11z",
    "M2 14l8-2 2-9q4-2 8 1 4-3 8-2l2 9 8-2q-2 7-18 7-12 1-18-2z",
  ],
  // duck
  [
    "#ffdd3c",
    NAVY,
    "M20 11c7 0 12 4 12 11 0 8-5 12-12 12-7 0-12-4-12-12 0-7 5-11 12-11z",
    "M20 1h9l-2 11 7-1q-1 4-14 4-13 0-14-4l7 1-2-11h9z",
    "M10 27q5 1 7-2 3-2 6 0 2 3 7 2c6 8-26 8-20 0z",
  ],
  // rabbit
  [
    "#ffa6cb",
    NAVY,
    "M17 13h5q-2-11 6-11 7 0 10 8-5 2-9-2l-1 7q4 3 4 9c0 6-5 10-12 10-7 0-12-4-12-10q0-6 3-9c-6-18 8-18 6-2z",
  ],
  // alien
  [
    "#5fd868",
    NAVY,
    "M20 11h3l5-7 3 2-3 6q7 2 7 8c0 7-9 15-15 15-6 0-15-8-15-15q0-6 7-8l-3-6 3-2 5 7h3z",
    "M27 4a3 3 0 0 0 6 0 3 3 0 0 0-6 0M7 4a3 3 0 0 0 6 0 3 3 0 0 0-6 0",
  ],
  // octopus
  [
    "#b48cff",
    RED,
    "M20 11c7 0 12 4 12 11q0 9 3 5v-4q5 1 4 7-2 4-7 3 3 6-3 5-4 0-5-4-1 4-4 4-3 0-4-4-1 4-5 4-6 1-3-5-5 1-7-3-1-6 4-7v4q3 4 3-5c0-7 5-11 12-11z",
    "M9 15q-6-6 5-10l7-1 1-3h3l-1 3q13 3 12 9-1 3-7 1-10-3-20 1z",
  ],
  // robot
  [
    "#3fe0d0",
    RED,
    "M20 5h2v6h10v22h-12-12v-22h10v-6h2z",
    "M17 4a3 3 0 0 0 6 0 3 3 0 0 0-6 0M32 17l5 1v8l-5 1zM8 17l-5 1v8l5 1z",
  ],
  // bull
  [
    "#ff756b",
    PAPER,
    "M20 11q8 0 11 6l7 1q-1 5-7 5c3 8-4 11-11 11-7 0-14-3-11-11q-6 0-7-5l7-1q3-6 11-6z",
    "M26 12q9-1 7-10c9 6 5 14-3 15zM14 12q-9-1-7-10c-9 6-5 14 3 15z",
  ],
  // ghost
  [
    "#ffffff",
    NAVY,
    "M20 11c7 0 12 4 12 11q0 6 3 6 6 1 2 5h-4q4 8-4 3-4 6-9 0-5 6-9 0-8 5-4-3h-4q-4-4 2-5 3 0 3-6c0-7 5-11 12-11z",
    "M8 14q-2-3 3-3c-3-11 16-13 17-2q5-2 3 2-11 5-23 3z",
  ],
  // bear
  [
    "#c98d5c",
    RED,
    "M20 11h4c1-10 15-5 7 4l1 7c0 8-5 12-12 12-7 0-12-4-12-12l1-7c-8-9 6-14 7-4h4z",
    "M31 17c9-2 9 13 0 11zM9 17c-9-2-9 13 0 11z",
  ],
  // cactus
  [
    "#c3ee4a",
    TAN,
    "M10 15c0-13 20-13 20 0v5h3v-10q3-5 6 0v10q0 6-9 6 1 9-10 9-9 0-10-5-9 0-9-6v-8q3-5 6 0v8h3z",
  ],
  // unicorn
  [
    "#f274ee",
    PAPER,
    "M20 12h6l6-5q2 5-1 10l1 5c0 8-5 12-12 12-7 0-12-4-12-12l1-5q-3-5-1-10l6 5h6z",
    "M16 14l4-13 4 13q-4 2-8 0z",
  ],
  // shark
  [
    "#8fa0ff",
    TAN,
    "M16 12q2-9 11-10-3 5-1 11 6 2 7 10l2-3-2-7 4 3 2-4q2 16-8 18-4 4-11 4c-19 0-18-20-4-22z",
  ],
  // mouse
  [
    "#c4c8d2",
    RED,
    "M20 13h3c-2-15 19-13 16 0q-2 6-8 6c3 9-6 15-11 16-5-1-14-7-11-16q-6 0-8-6c-3-13 18-15 16 0h3z",
    "M27 10a4 4 0 0 0 8 0 4 4 0 0 0-8 0M5 10a4 4 0 0 0 8 0 4 4 0 0 0-8 0",
  ],
  // lion
  [
    "#f2bb55",
    RUST,
    "M20 11c7 0 12 4 12 11 0 8-5 12-12 12-7 0-12-4-12-12 0-7 5-11 12-11z",
    "M20 2l5 4 6-2 1 6 6 2-2 6 3 5-4 4v6h-6l-3 5-6-2-6 2-3-5h-6v-6l-4-4 3-5-2-6 6-2 1-6 6 2 5-4zM8 22a12 12 0 0 0 24 0 12 11 0 0 0-24 0",
  ],
  // moose
  [
    "#a3b86c",
    TAN,
    "M20 12q10 0 10 7l1 6c2 8-4 10-11 10-7 0-13-2-11-10l1-6q0-7 10-7z",
    "M25 13l-1-8 3-2 2 6 2-8 3 1v7l3-5 2 2q0 11-11 10zM15 13l1-8-3-2-2 6-2-8-3 1v7l-3-5-2 2q0 11 11 10z",
  ],
  // axolotl
  [
    "#ffc6a8",
    RED,
    "M20 12c7 0 12 3 12 10 0 8-5 12-12 12-7 0-12-4-12-12 0-7 5-10 12-10z",
    "M26 13q1-8 8-8l-3 9q4-4 8-1l-5 7q5 0 5 6h-7q1-10-6-13zM14 13q-1-8-8-8l3 9q-4-4-8-1l5 7q-5 0-5 6h7q-1-10 6-13z",
  ],
  // mushroom
  [
    "#fff0b0",
    RED,
    "M20 11h9l3 15q0 8-12 8-12 0-12-8l3-15h9z",
    "M20 2c11 0 18 7 19 14q-1 3-8 0-5-2-11-2-6 0-11 2-7 3-8 0c1-7 8-14 19-14z",
  ],
  // cockatoo
  [
    "#b6f7cd",
    GOLD,
    "M20 11c7 0 12 4 12 11 0 8-5 12-12 12-7 0-12-4-12-12 0-7 5-11 12-11z",
    "M16 14q-9-1-12-8l8 2q-4-4-2-7l8 5 1-5q10 5 5 13z",
    "M17 25q3-3 6 0l-3 4z",
  ],
  // bomb
  [
    "#a5e2f7",
    RUST,
    "M7 22a13 13 0 0 0 26 0 13 13 0 0 0-26 0",
    "M21 9l3-4 4 2 4-3 1-3 2 2 4-1-2 4 1 3-4-2-3 2 1 1-2 4z",
  ],
];

/** @type {[fill: string, d: string]} A little machine, which every computer player wears. */
export const COMPUTER_MARK = [
  "#3fe0d0",
  "M1 26h6v-4h3v4h6v13h-15zM5 29h1v3h-1zM11 29h1v3h-1zM5 35h7",
];

/** @param {{badge: number, stand_in?: boolean}} player */
export function badge({ badge, stand_in }) {
  const [colour, gearColour, head, gear, beak] = CHARACTERS[badge % CHARACTERS.length];
  return h(
    "svg.badge",
    { viewBox: "0 0 40 40", "aria-hidden": true, stroke: "#11151f", "stroke-linejoin": "round" },
    [
      [gearColour, "M5 39l6-4-2-6h22l-2 6 6 4z"],
      [colour, head],
      [gearColour, gear],
      [RUST, beak],
      ["#fff", "M11 19q4-2 8 0c0 8-8 8-8 0zM21 19q4-2 8 0c0 8-8 8-8 0z"],
      ["#11151f", "M15 19h3c0 5-4 4-3 0zM25 19h3c0 5-4 4-3 0zM17 29q4 1 7-1-3 3-7 1z"],
      stand_in ? COMPUTER_MARK : [],
    ].map(([fill, d]) => d && h("path", { fill, d })),
  );
}
