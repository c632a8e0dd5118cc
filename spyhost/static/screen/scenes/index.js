// The scene for each step of the game, by what the step awaits.

import { ballots } from "./ballots.js";
import { choice } from "./choice.js";
import { clue } from "./clue.js";
import { clues } from "./clues.js";
import { deal } from "./deal.js";
import { discussion } from "./discussion.js";
import { guess } from "./guess.js";
import { hands } from "./hands.js";
import { ready } from "./ready.js";
import { reveal } from "./reveal.js";

/** @import {Awaits} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

/** @type {Record<Awaits, Scene>} */
export const SCENES = {
  deal,
  ready,
  clue,
  clues,
  discussion,
  ballots,
  hands,
  reveal,
  choice,
  guess,
};
