// How much room the class's board has, by the rules of page.css and board.css.

import { party } from "../../connection.js";

/** @type {(scene: "lobby"|"groups") => {width: number, height: number}} Roughly, in rem. */
export function boardSize(scene) {
  const rem = Math.max(11, Math.min(0.023 * innerHeight, 0.01725 * innerWidth));
  const [width, height] = [innerWidth / rem, Math.max(43, innerHeight / rem)];
  if (scene === "groups") return { width: width - 5.2, height: height - 17 };
  const codes = innerWidth / innerHeight < 1.7 || party.network?.wifi ? 22.8 : 25.3;
  return { width: width - 5.2 - codes, height: height - 15.8 };
}
