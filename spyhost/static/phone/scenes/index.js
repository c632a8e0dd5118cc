// The scene for everything that a game can await. TypeScript fails if one is missing.

import { ballots } from "./voting/ballots.js";
import { choice } from "./choice.js";
import { clue } from "./clue.js";
import { discussion } from "./discussion.js";
import { guess } from "./guess.js";
import { hands } from "./voting/hands.js";
import { over } from "./over.js";
import { readyShared } from "./ready-shared.js";
import { ready } from "./ready.js";
import { reveal } from "./reveal.js";
import { witness } from "./witness.js";

/** @import {Awaits} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

/** @type {Record<Awaits, Scene>} */
export const SCENES = {
  ready: (view) => (view.you.shared ? readyShared(view) : ready(view)),
  clue: witness,
  clues: clue,
  discussion,
  ballots,
  hands,
  reveal,
  choice,
  guess,
  deal: over, // The lobby awaits a deal too, and `at-table.js` draws it.
};
