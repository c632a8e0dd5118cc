// What both pages say of Imposter, the twists and a match.

import { findPlayer, player } from "../table.js";
import { about, listOf, t } from "./text.js";

/** @import {Award, Result, View, Wish} from "../wire.js" */

/** @param {View} view */
export const themeLine = ({ theme }) =>
  theme && t("theme_is", { theme: t(`theme.${theme}`, {}, theme) });

/** @param {View} view Of the game on show, or in the lobby of the next. */
export function gameOfMatch({ match, phase, you }) {
  if (!match) return null;
  const isLeftOver = phase === "lobby" && match.podium;
  const games = isLeftOver ? you.controls?.settings.match : match.games;
  const played = isLeftOver ? 0 : match.played;
  return games ? t("game_of", { n: phase === "over" ? played : played + 1, games }) : null;
}

/** @type {(view: View, twist: Wish) => string} */
export const twistRule = (view, twist) =>
  t(`twist.${twist}.rule`, { name: findPlayer(view.judge)?.name ?? t("one_player") });

/** @type {(result: Result, id: string) => string} Why a reveal puts that player out. */
export function reasonFor(result, id) {
  if ("heartbroken" in result && result.heartbroken?.includes(id)) return t("out.heartbroken");
  if ("chooser" in result) return about(`out.${result.kind}`, player(result.chooser));
  return t("out.voted_out");
}

/** @param {View} view Once the game is over. */
export function secretsLine({ lovers, avenger }) {
  const names = lovers?.map((id) => player(id).name);
  const told = [
    names && t("lovers_were", { names: listOf(names) }),
    avenger && about("avenger_was", player(avenger)),
  ];
  return told.filter(Boolean).join(" · ");
}

/** @param {Award} award */
export const awardText = ({ kind, players, count }) => ({
  title: t(`award.${kind}`),
  names: listOf(players.map((id) => player(id).name)),
  reason: t(`award.${kind}.for`, { n: count }),
});

/** @param {View} view */
export function championLine({ match }) {
  const first = match?.podium?.filter(({ place }) => place === 1) ?? [];
  if (!first.length) return t("match_is_over"); // whoever won it has left
  return first.length === 1 ? about("champion", player(first[0].player)) : t("shared_win");
}
