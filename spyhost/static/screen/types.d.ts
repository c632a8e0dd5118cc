// The big screen's own types.

import type { Action, Markup, Maybe } from "../shared/types.js";
import type { Player, View } from "../shared/wire.js";
import type { Effect } from "./audio/effects.js";
import type { Tune } from "./audio/music.js";

/** What the big screen shows and plays during one step of the game. */
export interface Scene {
  draw: (view: View) => Content;
  /** The sound for the moment that has just begun, which is the step or one frame of its animation. */
  effect?: (view: View) => Maybe<Effect>;
  /** Sounds within a moment. Of those whose `mark` has changed, the first is played. */
  cues?: (view: View) => Cue[];
  /** Without it, no music plays. */
  music?: (view: View) => Maybe<Tune>;
}

export interface Cue {
  effect: Effect;
  /** Nothing is played when it changes to 0 or to an empty string. */
  mark: string | number;
  /** From 0 to 1. The effect's pitch goes up with it. */
  rise?: number;
}

/** What a scene puts on the page. */
export interface Content {
  body: Markup;
  /** Scenery that fills the screen behind everything. It holds no text. */
  backdrop?: Markup;
  /** What the table is waiting for. It goes in the footer. */
  status?: Markup;
  /** Who is shown beside the status, in place of those who are awaited. */
  faces?: Player[];
  /** Beside the status, for a count that changes too often to be read out. */
  meter?: Markup;
  /** The main button, in place of the host's next step. */
  action?: Action;
  /** The buttons beside it. */
  others?: Maybe<Action>[];
}
