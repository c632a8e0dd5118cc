// Sitting out: what a phone says about it, and the way back.

import { character } from "../../shared/art/portraits.js";
import { act, move } from "../../shared/moves.js";
import { player } from "../../shared/table.js";
import { about, listOf, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { headline, hint, link } from "../blocks.js";
import { withMenu } from "../menu/load-menu.js";
import { isGameOn, isInLobby } from "../view.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

/** @type {(view: View, screen: Screen) => Screen} */
export function withBreaks(view, screen) {
  const here = view.you.seats.map(({ id }) => player(id));
  const resting = here.filter((each) => each.sitting_out);
  const [me] = here.length === 1 ? resting : [];
  if (me?.status === "waiting" && !view.intermission) return onABreak(me);
  const mayAsk = !isGameOn(view) && !view.classroom && resting.length < here.length;
  const ask = mayAsk && link("break.take", () => withMenu((menu) => menu.sitOut()));
  const body = [me ? ownNote(me) : friendsNote(resting), screen.body];
  return withAWayOut(view, { ...screen, body, aside: [screen.aside, ask] });
}

/** @type {(who: Player, label?: string) => {label: string, run: () => unknown}} */
const comeBack = ({ id }, label = t("break.back")) => ({
  label,
  run: () => act({ type: "sit_out", seat: id, out: false }),
});

/** @type {(me: Player) => Screen} */
const onABreak = (me) => ({
  body: [
    h(
      "div.hero.on-a-break",
      { "data-returning": me.returning },
      character(me, me.returning ? "arriving" : "idle"),
      headline(t(me.returning ? "break.next" : "break.title")),
    ),
    me.absent && h("p.say", null, t("break.absent")),
    hint(t(me.returning ? "break.returning" : "break.hint")),
  ],
  action: !me.returning && comeBack(me),
});

/** @type {(text: string, buttons: Markup) => Markup} */
const note = (text, buttons) => h("div.paper.break-note", null, h("p.say", null, text), buttons);

/** @param {Player} me */
function ownNote(me) {
  if (me.returning) return note(t("break.returning"), null);
  return note(t(me.absent ? "break.absent" : "break.asked"), button(comeBack(me), ".primary"));
}

/** @param {Player[]} resting */
function friendsNote(resting) {
  const away = resting.filter((each) => !each.returning);
  const names = (/** @type {Player[]} */ some) => listOf(some.map(({ name }) => name));
  const back = away.map((each) => button(comeBack(each, about("break.back_named", each))));
  const next = resting.filter((each) => each.returning);
  return [
    away.length > 0 && note(t("break.names", { names: names(away) }), back),
    next.length > 0 && hint(t("waiting_for_seats", { names: names(next) })),
  ];
}

/** @type {(view: View, screen: Screen) => Screen} When all who are still in have wandered off. */
function withAWayOut(view, screen) {
  const mayDeal = view.you.seats.some(({ can }) => can?.includes("deal"));
  if (!mayDeal || isInLobby(view) || view.winner || view.intermission) return screen;
  const start = { label: t("start_next_game"), run: () => move({ type: "deal" }) };
  return { ...screen, body: [note(t("break.deserted"), button(start, ".primary")), screen.body] };
}
