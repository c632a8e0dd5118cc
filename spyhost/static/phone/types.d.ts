import type { Action, Markup, Maybe } from "../shared/types.js";
import type { View } from "../shared/wire.js";

/** What a phone shows in one step of the game. */
export type Scene = (view: View) => Screen;

/** What a phone shows, and its own move. */
export interface Screen {
  body: Markup;
  /** What is less urgent. It comes after the host's choices. */
  aside?: Markup;
  action?: Maybe<Action>;
  /** What may be done instead. It stays in view with the action. */
  otherAction?: Maybe<Action>;
  /** What a player may do and need not. It stays in view, above the action. */
  footer?: Markup;
  /** The scenery, where that is not the phase's own. */
  place?: "board" | "discussion" | "intermission" | "eyes-front";
  /** The players whose clues the body shows, so that the board need not. */
  listed?: string[];
  /** The body sees to the card, so none is put under it. */
  hasOwnCard?: boolean;
  /** Whoever is out may yet take revenge or win, so they are not told only to watch. */
  isVerdictOpen?: boolean;
  /** A phone vibrates when the step waits for it, as it does for any step's one `actor`. */
  vibrates?: boolean;
  /** In a game of pictures, an emoji for what is going on. */
  emoji?: Maybe<string>;
  /** In a game of pictures, an emoji for the action, in place of the usual one. */
  actionEmoji?: string;
}
