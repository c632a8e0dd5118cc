// What a large portrait adds to each spy: its markings, and the prop that it holds.

import { INK, PAPER, RED, WHITE, NAVY, GOLD, GREEN, GLASS, SHADE, LIGHT } from "./colours.js";
import { cheeks, disc, flat, line, outlined, discPair } from "./paths.js";

/** @import {Markup} from "../types.js" */

const JAW_SHADE = flat(SHADE, "M30 16q2 3 2 6c0 8-5 12-12 12q-6 0-9-3.6c9 4.6 21 .6 19-14.4z");
const MUZZLE = flat(LIGHT, disc(20, 28.6, 6.4, 4.6));
const WHISKERS = line("M28 26.5l7-1M28 28l6 1.5M12 26.5l-7-1M12 28l-6 1.5", 0.45);
const NOSE = outlined(INK, "M20 24.8q2 0 1.6 .8-.6 1-1.6 1-1 0-1.6-1-.4-.8 1.6-.8z");

/** Each is drawn around 0,0 and held at 0,5. */
const PROPS = {
  magnifier: [
    outlined(GOLD, "M-1 1h2v5h-2z"),
    outlined(GOLD, disc(0, -2, 4)),
    outlined(GLASS, disc(0, -2, 2.7)),
    line("M-1.4-2.2q.1-1.1 1.2-1.2", 0.6, WHITE),
  ],
  newspaper: [
    outlined(PAPER, "M-4-5h8V5h-8z"),
    flat(INK, "M-2.8-3.8h5.6v1.6h-5.6zM-2.8-1.2h2.4v2.6h-2.4z"),
    line("M.6-1h2M.6.2h2M.6 1.4h2", 0.45),
  ],
  watch: [
    outlined(GOLD, disc(0, -5, 1.1) + disc(0, 0, 4)),
    outlined(WHITE, disc(0, 0, 2.8)),
    line("M0-1.8V0l1.3.8", 0.6),
  ],
  carrot: [
    outlined(GREEN, "M0-3l-2.6-3L-.7-5.6 0-7.6l.9 2 1.8-.4z"),
    outlined("#ff9442", "M-2.4-2.4Q0-5 2.4-2.4 2 3 0 6-2 3-2.4-2.4z"),
    line("M-2-1h1.6M.6 1h1.2", 0.5),
  ],
  raygun: [
    outlined(NAVY, "M-1.4 0h2.6v5h-2.6z"),
    outlined(RED, "M-4-2q1-4 6-2l2 1v2L2 0q-5 2-6-2z"),
    outlined(GOLD, disc(4.8, -2, 1.1) + disc(2.2, -2, 0.7, 2.6)),
  ],
  pen: [
    outlined(NAVY, "M-1.6-1h3.2v7h-3.2z"),
    outlined(GOLD, "M-1.2-1l-1-2L0-7.4 2.2-3l-1 2z"),
    line("M0-7v3.6", 0.5),
  ],
  cassette: [
    outlined(PAPER, "M-5-3H5v6.6H-5z"),
    outlined(RED, "M-3.6-1.6h7.2v3h-7.2z"),
    flat(WHITE, disc(-1.8, -0.1, 0.8) + disc(1.8, -0.1, 0.8)),
  ],
  briefcase: [
    line("M-1.8-2.6v-1.8h3.6v1.8", 1),
    outlined("#a8683c", "M-5-2.6H5V4H-5zM-5 0H5"),
    outlined(GOLD, "M-1-.8h2v2h-2z"),
  ],
  candle: [
    outlined(PAPER, "M-1.5-2h3v6h-3z"),
    outlined(GOLD, "M0-7.6Q3.6-3 0-2.6-3.6-3 0-7.6zM-4 2.4h8Q3 4.4 0 4.4t-4-2z"),
  ],
  radio: [
    outlined(NAVY, "M-2.8-3h3.4v-4h1.4v4h.8v8h-5.6z"),
    outlined(GLASS, "M-1.6-1.8h3.2v2h-3.2z"),
    line("M-1.4 1.6h2.8", 0.5),
  ],
  key: [outlined(GOLD, "M-1 0v-7h4.4v1.8H1v1h2v1.6H1V0a3 3 0 1 1-2 0z"), flat(INK, disc(0, 2, 1))],
  diamond: [
    outlined(GLASS, "M-2.6-3.6h5.2l2.2 2.8L0 4.4-4.8-.8z"),
    line("M-4.8-.8h9.6M-1-3.6-2-.8 0 4.4 2-.8 1-3.6", 0.45),
  ],
  cocktail: [
    outlined(GLASS, "M-4.4-4.4h8.8L.7.4V6h-1.4V.4z"),
    line("M-.6-2l3-4.6", 0.6, RED),
    outlined(GREEN, disc(0, -2.6, 1)),
  ],
  cheese: [
    outlined(GOLD, "M-5-.6L2-4.4q3 1 3 3.8V4H-5zM-5-.6H5"),
    flat(SHADE, disc(-2.6, 1.4, 1) + disc(2.6, 1.2, 1.1) + disc(1.4, -2.2, 0.8)),
  ],
  envelope: [
    outlined(PAPER, "M-5-3.4H5v7H-5z"),
    line("M-5-3.4L0 .4l5-3.8", 0.55),
    flat(RED, disc(0, 0.2, 1.4)),
  ],
  binoculars: [
    outlined(NAVY, "M-3.6-4h2.4v2h2.4v-2h2.4L5 2H-5z"),
    outlined(GLASS, disc(-2.6, 1.4, 2.3) + disc(2.6, 1.4, 2.3)),
  ],
  camera: [
    outlined(NAVY, "M-5-2.6h2.6l.8-1.6h3.2l.8 1.6H5V4H-5z"),
    outlined(GLASS, disc(0, 0.4, 2.3)),
    flat(INK, disc(0, 0.4, 1)),
  ],
  potion: [
    outlined(GLASS, "M-1.2-5h2.4v3.4L4 4h-8l2.8-5.6z"),
    outlined(GREEN, "M-2.4.8h4.8L4 4h-8z"),
    outlined(GOLD, "M-1.6-6.4h3.2V-4.6h-3.2z"),
  ],
  microphone: [
    outlined(NAVY, "M-1.4-1h2.8L1 6h-2z"),
    outlined("#c4c8d2", disc(0, -3, 2.8)),
    line("M-2.6-3.8h5.2M-2.6-2.2h5.2", 0.45),
  ],
  clock: [
    outlined(GOLD, disc(-2.8, -3.4, 1.6) + disc(2.8, -3.4, 1.6)),
    outlined(WHITE, disc(0, 0, 3.8)),
    line("M0-2.4V0l-1.4-1.4", 0.7, RED),
  ],
};

/**
 * In the order of `CHARACTERS`. `face` goes under the gear, and `trim` over it.
 * @type {{face: Markup[], trim?: Markup[], prop: Markup[]}[]}
 */
export const COSTUMES = [
  // fox
  {
    face: [
      flat(PAPER, "M20 26q4 1 7-.5 4-2 9-.3-7 7.4-16 8.4-9-1-16-8.4 5-1.7 9 .3 3 1.5 7 .5z"),
      flat(SHADE, "M37 25q-8 8-17 9-6-1-11-4 14 5 24.5-6l-3-5h1.5z"),
      NOSE,
    ],
    prop: PROPS.magnifier,
  },
  // hound
  {
    face: [
      flat(SHADE, "M31 13q7 5 7 15-3 7-7 0 1-8-2-14zM9 13q-7 5-7 15 3 7 7 0-1-8 2-14z"),
      MUZZLE,
      line("M31 28q1-7-1-12M9 28q-1-7 1-12"),
      outlined(INK, "M20 24.4q2.6 0 2.2 1.2-.8 1.4-2.2 1.4-1.4 0-2.2-1.4-.4-1.2 2.2-1.2z"),
    ],
    trim: [outlined(RED, "M10 12l.7-3.2q9.3 1.6 18.7-.8l.6 3q-10 2.6-20 1z"), line("M20 4l.3 2.4")],
    prop: PROPS.newspaper,
  },
  // duck
  {
    face: [JAW_SHADE],
    trim: [
      outlined(RED, "M20 9.4l7.5-.4-.5 3-7 .4-7-.4-.5-3 7.5 .4z"),
      flat(LIGHT, "M13 2.3h2l.8 5.5h-1.8z"),
      flat(INK, discPair(18.8, 26.3, 0.4)),
    ],
    prop: PROPS.watch,
  },
  // rabbit
  {
    face: [
      flat("#e8609a", "M13.7 13c-4.7-12 2.8-13 0 0zM24.6 13q-1.1-8 2.4-7.6 0 3.6-2.4 7.6z"),
      JAW_SHADE,
      MUZZLE,
      line("M29 8q-.6-2-1.6-3"),
      WHISKERS,
      outlined(RED, "M18.6 25h2.8L20 26.5z"),
    ],
    prop: PROPS.carrot,
  },
  // alien
  {
    face: [
      flat(SHADE, "M35 20c0 7-9 15-15 15q-4-.4-8-4c10 5 22-6 20.4-16.8q2.6 2.4 2.6 5.8z"),
      flat(LIGHT, disc(17, 13.3, 0.9) + disc(20, 13.8, 1.2) + disc(23, 13.3, 0.7)),
      flat(INK, discPair(19.2, 26, 0.4)),
    ],
    trim: [flat(LIGHT, disc(9.2, 3.2, 1) + disc(29.2, 3.2, 1))],
    prop: PROPS.raygun,
  },
  // octopus
  {
    face: [
      flat(SHADE, "M32 22q0 5 1.4 6.4-2.4 4.6-9.4 5.6 7-5 5.6-19 2.4 3 2.4 7z"),
      flat(
        LIGHT,
        discPair(3, 28, 0.8) +
          discPair(5, 31, 0.8) +
          discPair(10, 36, 0.8) +
          discPair(12.6, 35, 0.7) +
          disc(20, 36, 0.8),
      ),
    ],
    trim: [line("M11 12q9-3 19 0", 0.5), flat(LIGHT, "M10 9.6q3-3.6 9-4-5 1.8-9 4z")],
    prop: PROPS.pen,
  },
  // robot
  {
    face: [
      flat(SHADE, "M29.6 11H32v22H8v-1.8h21.6z"),
      flat(LIGHT, "M9.5 12.4h18.6v1.4H9.5z"),
      line(
        "M9.9 29a.5 .5 0 0 0 1 0 .5 .5 0 0 0-1 0M29.1 29a.5 .5 0 0 0 1 0 .5 .5 0 0 0-1 0M18 8h4M20 24v2",
        0.6,
      ),
    ],
    trim: [flat(LIGHT, disc(19.2, 3.2, 1)), line("M34.5 19.4v5.2M5.5 19.4v5.2", 0.5)],
    prop: PROPS.cassette,
  },
  // bull
  {
    face: [
      flat(SHADE, "M31.6 18.6l4.8 .4q-1.4 2.6-4.8 2.6zM8.4 18.6l-4.8 .4q1.4 2.6 4.8 2.6z"),
      outlined("#ffc7b8", "M20 25c13-1 12 9 0 9-12 0-13-10 0-9z"),
      flat(INK, discPair(16.4, 26.8, 0.8, 0.6)),
      outlined("#9c3a35", "M15 11.4q4-3.8 10 0-1 3.6-3.4 3.6l-.6-1.4q-3 3-6-2.2z"),
    ],
    trim: [line("M30.6 10.8l3 4.8M33 8.4l4.2 3.2M9.4 10.8l-3 4.8M7 8.4l-4.2 3.2", 0.5)],
    prop: PROPS.briefcase,
  },
  // ghost
  {
    face: [
      flat(
        "#cfd8ee",
        "M29.6 16q2 3 2 7 .4 5 2.4 5.4l-1.5 4.6 .9 4.2-4.4-1.7-3.4 2.8q5.4-9.3 4-22.3z",
      ),
      cheeks(12, 26.6, 1.8, 1),
    ],
    trim: [
      outlined(RED, "M11 11l-.3-2.2q9.3 .8 16.7-2.2l.6 2.4q-8 3-17 2z"),
      flat(LIGHT, "M12.6 7q.8-3.6 5.4-4.2-3.4 1.8-5.4 4.2z"),
    ],
    prop: PROPS.candle,
  },
  // bear
  {
    face: [
      JAW_SHADE,
      flat(SHADE, discPair(10.8, 9.8, 2)),
      MUZZLE,
      NOSE,
      outlined(RED, "M7.4 18C8 6.4 32 6.4 32.6 18h-2C29 9.6 11 9.6 9.4 18z"),
    ],
    trim: [flat(LIGHT, discPair(5.4, 22.4, 1.1, 2.6))],
    prop: PROPS.radio,
  },
  // cactus
  {
    face: [
      flat(SHADE, "M26 7q4 3 4 8v11q1 8-7 8.8Q31 30 26 7zM37 8l2 2v10q0 6-9 6v-1.6q7 0 7-5z"),
      line(
        "M20 8v5M15.6 9.6l-.8 3.4M24.4 9.6l.8 3.4M36 12v6M4 18v5M11 10l-2-1M29 10l2-1M39 14l1.8-.6M39 20l1.8.6M1 20l-1.8-.6M2.4 28L1 29.4",
        0.55,
      ),
    ],
    trim: [
      outlined("#ff8fbe", "M20 6.6q-5.4-.2-5.4-4l3.4 .8q0-2 2-3.4 2 1.4 2 3.4l3.4-.8q0 3.8-5.4 4z"),
    ],
    prop: PROPS.key,
  },
  // unicorn
  {
    face: [
      JAW_SHADE,
      flat(SHADE, "M28.2 12.6l3.2-3-1 5zM11.8 12.6l-3.2-3 1 5z"),
      MUZZLE,
      flat(INK, discPair(18, 26.4, 0.55)),
      outlined("#7be0e8", "M19 11q-10-2-12 6-3 4-1 8-3 3-2 6 7-2 5.4-12 1.6-4 7.6-4z"),
    ],
    trim: [line("M17 11.4l5.4-1.8M18.2 7.4l3.2-1.2", 0.55)],
    prop: PROPS.diamond,
  },
  // shark
  {
    face: [
      flat(PAPER, "M7 27q13-4.4 24.6 1.6-4.6 5.2-11.6 5-10 0-13-6.6z"),
      flat(
        SHADE,
        "M27 2q-3 5-1 11 6 2 7 10l-2 7q-4 4-11 4 11-4 10-14-2-6-14-8l7 .4q-.4-6.4 4-10.4z",
      ),
      line(
        "M8 22q-.6 1.4 0 2.8M9.6 22q-.6 1.2 0 2.4M30.6 22q.6 1.2 0 2.4M16 12q5-.6 10 1M33 23q0 4-2 7",
        0.55,
      ),
    ],
    prop: PROPS.cocktail,
  },
  // mouse
  {
    face: [
      flat(SHADE, "M31 19c3 9-6 16-11 16q-4-1-7-3.6c8 4.2 18-4.4 16.6-12.4z"),
      WHISKERS,
      outlined("#ff8fbe", disc(20, 25.8, 1.4, 1.1)),
    ],
    trim: [flat("#ffb3c6", discPair(9, 10, 3.6))],
    prop: PROPS.cheese,
  },
  // lion
  {
    face: [JAW_SHADE, MUZZLE, outlined(INK, "M18 24.8h4L20 26.8z")],
    trim: [
      outlined("#f2bb55", discPair(11, 12.4, 2.5)),
      line(
        "M23 9l.6-1.4M33.6 17.4l1.4-2.8M34 23h2M31 29.6l1.6 1.4M17 9l-.6-1.4M6.4 17.4l-1.4-2.8M6 23h-2M9 29.6l-1.6 1.4",
        0.5,
      ),
    ],
    prop: PROPS.envelope,
  },
  // moose
  {
    face: [
      flat(LIGHT, "M20 25c14-2 13 10 0 9.6-13 .4-14-11.6 0-9.6z"),
      flat(SHADE, "M30 19l1 6c2 8-4 10-11 10q11-2 9-10l-1-9z"),
      flat(INK, discPair(16, 26.8, 0.9, 0.6)),
      outlined("#a3b86c", "M30 18.6q4-1.6 7 1-3 3-6.6 1.8zM10 18.6q-4-1.6-7 1 3 3 6.6 1.8z"),
    ],
    trim: [line("M28 13q6 1 8.6-3.4M12 13q-6 1-8.6-3.4", 0.5)],
    prop: PROPS.binoculars,
  },
  // axolotl
  {
    face: [
      JAW_SHADE,
      cheeks(12, 26.6, 1.8, 1),
      flat(SHADE, disc(18, 14.4, 0.6) + disc(20.4, 14, 0.8) + disc(22.4, 15, 0.5)),
    ],
    trim: [
      line(
        "M28.6 12.6l3-5M32 16.6l4.4-3.2M33.6 22.6l3.4 1.4M11.4 12.6l-3-5M8 16.6l-4.4-3.2M6.4 22.6l-3.4 1.4",
        0.6,
        PAPER,
      ),
    ],
    prop: PROPS.camera,
  },
  // mushroom
  {
    face: [
      flat(SHADE, "M10.4 14h19.2l2.4 12q0 8-12 8 11-3 8.4-16.4-8.4-3-18.4 .4z"),
      cheeks(12, 26.6, 1.8, 1),
    ],
    trim: [
      flat(
        PAPER,
        disc(12, 8.4, 2.8, 2.2) +
          disc(22, 6, 2.6, 1.9) +
          disc(31, 11, 2.6, 2.1) +
          disc(5.6, 14, 1.4) +
          disc(19, 11.4, 1.4, 1),
      ),
    ],
    prop: PROPS.potion,
  },
  // cockatoo
  {
    face: [JAW_SHADE, cheeks(11.8, 26.4, 2, 1.7)],
    trim: [line("M12 8q4 2 6 4.4M18 6q3 3 3 6.4", 0.55)],
    prop: PROPS.microphone,
  },
  // bomb
  {
    face: [
      flat(SHADE, "M30 13.7c9 11.3-2 25.3-15 20.3q-4-2-5.6-4.5c10.6 8.5 24.6-1.5 20.6-15.8z"),
      flat(LIGHT, "M10.4 16q2.6-5 8.6-5.2 .4 1.6-1 2-4 .2-7.6 3.2z"),
    ],
    trim: [
      outlined(NAVY, "M21 9l3-4 8 5-2 4z"),
      outlined(GOLD, "M32 4l.4-4 2.6 2.4 4.6-1.4-2 4.6 1.4 4.4-5-2.6-3 .2z"),
    ],
    prop: PROPS.clock,
  },
];
