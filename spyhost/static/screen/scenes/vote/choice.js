// The Judge or the Avenger chooses who goes out, from a line-up of their own.

import { GOLD, INK, RED } from "../../../shared/art/colours.js";
import { line, outlined } from "../../../shared/art/paths.js";
import { character } from "../../../shared/art/portraits.js";
import { awaited } from "../../../shared/table.js";
import { waitingFor } from "../../../shared/text/player-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { saidInBoth, subtitle } from "../../parts/blocks.js";
import { fittedDisplay } from "../../typeface/fitting.js";
import { viewingRoom } from "./viewing-room.js";

/** A gavel, and a lit bomb. */
const TOOLS = {
  judge: [
    outlined("#8a4f24", "M20 35h18v4H20z"),
    outlined("#c98d5c", "M2 33l19-18 3 3L5 36z"),
    outlined("#a8622d", "M14 10l9-8 15 16-9 8z"),
    outlined(GOLD, "M16.5 12.7l9-8 2 2.1-9 8zM24.5 21.2l9-8 2 2.1-9 8z"),
  ],
  avenger: [
    line("M25 13q2-8 8-6", 1.6, "#f5ecd7"),
    outlined("#8794ad", "M20 11l8 4-3 6-8-4z"),
    outlined("#4a5573", "M4 26a13 13 0 0 0 26 0 13 13 0 0 0-26 0"),
    line("M9 24q1-6 7-7", 1.6, "#fff"),
    outlined(GOLD, "M33 1l2 4 4-1-2 4 2 4-4-1-3 3v-4l-4-3 4-1z"),
    outlined(RED, "M32.5 7.5l2-1.5 1 2-2 1.5z"),
  ],
};

/** @type {import("../../types.js").Scene} */
export const choice = {
  effect: () => "twist",
  music: () => "tension",
  draw(view) {
    const drawing = { viewBox: "0 0 40 40", "aria-hidden": true, stroke: INK };
    const tool = view.choice && h("svg.chooser-tool", drawing, TOOLS[view.choice]);
    const faces = awaited().map((each) => character(each, "speaking"));
    const room = viewingRoom(view, {
      pose: () => ({ mood: "accused" }),
      title: [
        saidInBoth("p.label", t(`twist.${view.choice}`)),
        h(
          "h1.say.chooser-name",
          null,
          awaited().map(({ name }) => fittedDisplay(name)),
        ),
      ],
      prop: h("div.chooser", null, faces, tool),
      aside: subtitle(t(`choice.${view.choice}`)),
      props: { "data-choice": view.choice, style: { "--tension": 0.5 } },
    });
    return { ...room, status: waitingFor() };
  },
};
