// The drawings that tell one scene from another.

import { GOLD, INK, PAPER, RED } from "../../shared/art/colours.js";
import { disc, line, outlined } from "../../shared/art/paths.js";
import { h } from "../../shared/ui/dom.js";

/** @import {Markup} from "../../shared/types.js" */

const PEN = { stroke: INK, "stroke-width": 1.2, "stroke-linejoin": "round", "aria-hidden": true };

/** @type {(name: string, viewBox: string, ...paths: Markup[]) => Markup} */
const prop = (name, viewBox, ...paths) => h(`svg.prop.${name}`, { ...PEN, viewBox }, paths);

export const lamp = () =>
  prop(
    "lamp",
    "0 0 48 24",
    outlined("#fff3c4", disc(24, 18, 5)),
    outlined("#8b95a8", "M23 0h2v4h3v4h-8v-4h3z"),
    outlined("#2f8a63", "M5 19q4-12 19-12t19 12z"),
    line("M12 15q3-4 8-5", 1.2, "#9fe0bf"),
  );

export const ballotBox = () =>
  prop(
    "ballot-box",
    "0 0 48 44",
    outlined(RED, "M6 23h36v20h-36z"),
    outlined("#f0655a", "M9 15h30l6 8h-42z"),
    line("M15 19.5h18", 2),
    outlined(PAPER, "M19 1l14 3-3 15h-14z"),
    line("M21 9l2 4 6-5", 1.6, RED),
    outlined(GOLD, disc(24, 33, 5.5)),
    outlined(INK, `${disc(24, 31.8, 1.2)}M24 32l1 4h-2z`),
  );

export const safe = () =>
  prop(
    "safe",
    "0 0 48 44",
    outlined("#59627a", "M7 39h7v4h-7zM34 39h7v4h-7zM3 1h42v39h-42z"),
    outlined("#a9b4c9", "M7 5h34v31h-34z"),
    outlined(GOLD, "M5 9h4v6h-4zM5 26h4v6h-4zM35 14h3v13h-3z"),
    outlined(INK, disc(22, 20.5, 10)),
    line("M22 12v17M13.5 20.5h17M16 14.5l12 12M28 14.5l-12 12", 1, PAPER),
    outlined(RED, disc(22, 20.5, 5.5)),
  );
