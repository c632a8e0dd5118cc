// The pages' own types. Those of the wire are generated, in wire.d.ts.

import type { ErrorCode, Ok, Refusal, Request, View } from "./wire.js";

declare global {
  interface Window {
    testClock?: Window;
  }
}

export interface Props {
  key?: string | number;
  style?: Record<string, string | number>;
  onclick?: ((event: MouseEvent) => unknown) | null;
  oninput?: (event: Event & { target: HTMLInputElement }) => unknown;
  onchange?: (event: Event & { target: HTMLInputElement & HTMLSelectElement }) => unknown;
  onsubmit?: (event: SubmitEvent & { target: HTMLFormElement }) => unknown;
  [attribute: string]: unknown;
}

export interface Tag {
  tag: string;
  props: Props;
  children: Markup[];
}

export type Markup = Tag | string | number | false | null | undefined | Markup[];

/** Without `run` it is shown disabled. */
export interface Action {
  label: string;
  /** Before the label, for those who cannot read it. */
  sign?: Markup;
  run?: () => unknown;
}

export type Maybe<T> = T | false | null | undefined;

/** A refusal, a name to ask about, or no answer: the connection failed, or the page has become someone else. */
export type Failure = Omit<Refusal, "code"> & {
  code: ErrorCode | "name_in_use" | "offline" | "abandoned";
};
export type Reply = Ok | Failure;

/** A request that answers a view, without the `step` that `move` adds. */
export type Move<Kind = Request> = Kind extends { step: number } ? Omit<Kind, "step"> : never;

/** Choices that are half made. They are forgotten at every step. */
export interface Draft {
  /** The seat whose ballot, word or guess the phone is showing. */
  holder?: string;
  /** The seat whose move is on its way to the laptop. */
  sending?: string;
  pick?: string;
  /** Whether the end of the game has been on show for long enough to start the next. */
  ending?: "playing" | "played";
  /** Why the line that this seat typed was not sent. */
  showsEveryClue?: boolean;
  refusedLine?: { seat: string; code: Failure["code"] };
  hands?: string[];
  /** Which page of a game's end the big screen is on. */
  page?: string;
  /** Whether that page was chosen by hand, and so is not turned by itself. */
  stays?: boolean;
  /** The page whose time is running. */
  pageDue?: { page: string };
  hasSeenPodium?: boolean;
  /** Which of a finished game's votes is on show. */
  poll?: number;
  /** How many of its latest columns the big screen's board has been turned back past. */
  turnedBack?: number;
}

/** One moment of an animation. */
export interface Frame {
  /** `TOTALS`, `WHO` or `STAMP`, from pacing.js. */
  revealed: number;
  ms: number;
  /** How many ballots have landed. */
  landed?: number;
  /** The number that a countdown is at. */
  count?: number;
  /** How much of the points gained has been counted. */
  share?: number;
  /** How far an ending has got: 0 is the words, 1 the unmasking, and the rest are the points. */
  beat?: number;
  /** Shown in place of the latest view, which would give the verdict away. */
  heldView?: View;
}
