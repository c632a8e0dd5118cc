// Where every vote is held: the candidates in a police line-up, seen through glass from a dark room.

import { player } from "../../../shared/table.js";
import { h } from "../../../shared/ui/dom.js";
import { areCluesWordy, clueNotes, earlierCluesAction } from "../suspects/clue-notes.js";
import { figure, lineUp } from "../suspects/line-up.js";

/** @import {Markup, Props} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */
/** @import {Content} from "../../types.js" */
/** @import {Pose} from "../suspects/line-up.js" */

const WALL = h("div.height-wall", { "aria-hidden": true }, h("i"), h("i"));
const BACKDROP = h("div.viewing-backdrop");

/**
 * @param {View} view
 * @param {object} parts
 * @param {(candidate: Player) => Pose} parts.pose
 * @param {Markup} parts.title It stands in front of the glass, with `prop` and `aside`.
 * @param {Markup} parts.prop
 * @param {Markup} parts.aside
 * @param {Props} [parts.props]
 * @returns {Content}
 */
export function viewingRoom(view, { pose, title, prop, aside, props }) {
  const figures = view.candidates
    .map(player)
    .map((each) => figure(each, { clues: clueNotes(view, each), ...pose(each) }));
  const clues = !view.board ? "none" : areCluesWordy(view) ? "sentences" : "words";
  const glass = h("div.viewing-glass", null, WALL, lineUp(figures, clues));
  const front = h("div.viewing-front", null, h("div", null, title), prop, h("div", null, aside));
  return {
    body: h("section.viewing-room", props, glass, front),
    backdrop: BACKDROP,
    others: [earlierCluesAction()],
  };
}
