// The scene for each step of the game, by what the step awaits.

import { clue } from "./clues/clue.js";
import { clues } from "./clues/clues.js";
import { ballots } from "./vote/ballots.js";
import { choice } from "./vote/choice.js";
import { deal } from "./deal.js";
import { discussion } from "./discussion/discussion.js";
import { guess } from "./guess/guess.js";
import { hands } from "./vote/hands.js";
import { intermission } from "./intermission/intermission.js";
import { ready } from "./ready/ready.js";
import { reveal } from "./reveal/reveal.js";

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
