// The scene for each step of the game, by what the step awaits.

import { ballots } from "./ballots.js";
import { choice } from "./choice.js";
import { clue } from "./clues/clue.js";
import { clues } from "./clues/clues.js";
import { deal } from "./deal.js";
import { discussion } from "./discussion.js";
import { guess } from "./guess.js";
import { hands } from "./hands.js";
import { intermission } from "./intermission/intermission.js";
import { ready } from "./ready/ready.js";
import { reveal } from "./reveal.js";

/** @import {Awaits, View} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

/** @type {Record<Awaits, Scene>} */
const SCENES = {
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

/** @param {View} view */
export const sceneOf = (view) => (view.intermission ? intermission : SCENES[view.awaits]);
