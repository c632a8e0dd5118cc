// Table talk, as both pages read it from a view.

/** @import {Line, Player, Reaction, View} from "./wire.js" */

/** @type {Line[]} The ready lines, in the order in which they are offered. */
export const LINES = ["not_me", "explain", "too_vague", "copied", "agree", "trust"];

/** @type {Record<Reaction, string>} */
export const REACTIONS = { laugh: "😂", shock: "😱", clap: "👏", think: "🤔" };

/** @param {Line} line Whether it may have a `target`. */
export const isAboutSomebody = (line) => line !== "not_me";

/** @type {(view: View, id: string) => Player[]} Those who point at that player, in seat order. */
export const accusersOf = ({ players, pointing = {} }, id) =>
  players.filter((each) => pointing[each.id] === id);

/** @type {(view: View) => Player[]} Several in a tie, and none while nobody points. */
export function mostAccused(view) {
  const counts = view.players.map(({ id }) => accusersOf(view, id).length);
  const most = Math.max(1, ...counts);
  return view.players.filter((_, at) => counts[at] === most);
}

/**
 * Who has called the vote or asked to move on, how many it takes, and how many more that is.
 * `needed` is 0 while nobody may ask. The calls of computer players do not count.
 * @type {(view: View) => {asking: Player[], needed: number, missing: number}}
 */
export function callsSoFar({ players, needed = 0 }) {
  const asking = players.filter((each) => !each.stand_in && (each.calls_vote || each.moves_on));
  return { asking, needed, missing: Math.max(0, needed - asking.length) };
}

/**
 * What enough `move_on`s will do. In a discussion it is offered when only computer players are in.
 * @type {(view: View) => "open_vote"|"continue"|"show_podium"|"deal"}
 */
export function movingOnWill({ awaits, match }) {
  if (awaits !== "deal") return awaits === "discussion" ? "open_vote" : "continue";
  return match?.podium_pending ? "show_podium" : "deal";
}
