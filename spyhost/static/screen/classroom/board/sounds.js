// The sounds of the class's board: music while pupils arrive, and then quiet for the lesson.

import { table } from "../../../shared/table.js";
import { party } from "../../connection.js";
import { hasBegun, seatedPupils } from "../whole-class.js";

/** @import {Effect} from "../../audio/effects.js" */
/** @import {Tune} from "../../audio/music.js" */

let before = { pupils: Infinity, eyesFront: true };

export const classSounds = {
  /** @returns {Tune|false} */
  music: () => !!party.classroom && !hasBegun() && !table.view?.eyes_front && "lobby",
  /** @returns {Effect|false} For what has changed since it was last asked. */
  newEffect() {
    const last = before;
    before = {
      pupils: party.classroom ? seatedPupils().length : Infinity,
      eyesFront: !!table.view?.eyes_front,
    };
    if (before.eyesFront && !last.eyesFront) return "title";
    return before.pupils > last.pupils && !hasBegun() && "arrive";
  },
};
