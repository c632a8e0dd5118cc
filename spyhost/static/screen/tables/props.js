// The prop by which a monitor shows what its table is doing. Each is from that step's own scene.

import { drawing, MICROPHONE, trophy } from "../../controls/drawings.js";
import { GOLD, INK, NAVY, PAPER, RED, WHITE } from "../../shared/art/colours.js";
import { disc, flat, line, outlined, sparkle } from "../../shared/art/paths.js";
import { POPCORN } from "../scenes/intermission/theatre.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Phase} from "../../shared/wire.js" */
/** @typedef {Phase|"discussion"|"paused"} Activity */

const DOOR = drawing(
  outlined(GOLD, "M6 39V15a14 13.5 0 0 1 28 0v24z"),
  outlined("#1b2a63", "M10 16h20v23H10z"),
  line("M20 14V4M20 14l-8-7M20 14l8-7M9 14h22", 1),
  flat(PAPER, disc(24, 22, 2.8) + sparkle(25, 31, 2)),
  outlined(RED, "M10 16l9 3v20h-9z"),
  flat(GOLD, disc(16.5, 29, 1.1)),
);

const DOSSIER = drawing(
  outlined("#d9a441", "M2 6h13l3 3h18v26H2z"),
  outlined(WHITE, "M7 11l26-5 3 18-26 5z"),
  outlined("#ffdd8a", "M5 15h34l-3 20H2z"),
  line("M10 22.5l20-3 1.2 8.5-20 3z", 1.6, RED),
  line("M14.5 26l12-1.8", 2.6, RED),
);

const LAMP = drawing(
  flat("#ffe9a866", "M9 21h22l21 59h-64z"),
  line("M20-40v48", 2, PAPER),
  outlined("#fff6d0", disc(20, 21, 5)),
  outlined("#3fae7c", "M17 6h6v3q11 2 12 12H5q1-10 12-12z"),
  line("M10 17q2-4 7-5", 1.4, WHITE),
);

const BALLOT_BOX = drawing(
  outlined(NAVY, "M9 14h22l6 6H3z"),
  line("M11 17.5h18", 2),
  outlined(WHITE, "M14 2l14 2-2 13.5H12.5z"),
  line("M16.5 9.5l3 3.5 5-6", 2, RED),
  outlined("#1259c3", "M4 20h32v18H4z"),
  outlined(PAPER, "M13 25h14v8H13z"),
);

const STAMP = drawing(
  outlined("#d98f55", "M17 22v-8a6.5 6.5 0 1 1 6 0v8z"),
  outlined(GOLD, "M8 22h24l3 9H5z"),
  outlined(RED, "M5 31h30v5H5z"),
);

const POINTING_HAND = drawing(
  outlined("#ffd2a8", "M9 16l8-7q4 0 2 5h17q4 2.5 0 5H25q3 3 0 4.5 2 3-1 4 1 3.5-3 3.5H9z"),
  outlined(RED, "M2 14h8v19H2z"),
);

const SAFE = drawing(
  outlined(INK, "M7 35h6v3H7zM27 35h6v3h-6z"),
  outlined("#8792a8", "M3 3h34v32H3z"),
  outlined("#c5cddc", "M7 7h26v24H7z"),
  outlined(GOLD, disc(20, 19, 8)),
  line("M20 11v3M20 24v3M12 19h3M25 19h3", 1.2),
  outlined(RED, disc(20, 19, 2.6)),
);

/** @type {Record<Activity, Markup>} */
export const PROPS = {
  lobby: DOOR,
  words: DOSSIER,
  clues: MICROPHONE,
  discussion: LAMP,
  vote: BALLOT_BOX,
  reveal: STAMP,
  choice: POINTING_HAND,
  guess: SAFE,
  over: trophy(GOLD),
  paused: POPCORN,
};
