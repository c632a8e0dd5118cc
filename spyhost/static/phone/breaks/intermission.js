// A pause. No card is on the page, so a phone can be left on the table.

import { standings } from "../../shared/standings.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { headline, roster } from "../blocks.js";
import { isGameOn, isInLobby } from "../view.js";
import { lobby } from "../scenes/lobby.js";

/** @type {import("../types.js").Scene} */
export function intermissionScreen(view) {
  // Whoever arrives in the break still wants to choose a character, or add a friend.
  if (isInLobby(view)) {
    const screen = lobby(view);
    return { ...screen, body: [h("p.curtain.say", null, t("intermission")), screen.body] };
  }
  const ranked = standings(view);
  const scores = new Map(ranked.map(({ player, score }) => [player, score]));
  const note = isGameOn(view) && h("p.say", null, t("intermission.cards"));
  return {
    place: "intermission",
    body: h("div.curtain", null, headline(t("intermission")), note),
    aside:
      !view.match?.podium_pending &&
      roster([...scores.keys()], (each) => t("points", { n: scores.get(each) ?? 0 })),
  };
}
