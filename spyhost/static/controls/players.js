// Who is at the table: renaming, removing, and keeping people out.

import { act } from "../shared/moves.js";
import { seated, whileSeated } from "../shared/players.js";
import { isPlaying, player, table } from "../shared/table.js";
import { listOf, t } from "../shared/text/text.js";
import { askName } from "../shared/ui/ask-name.js";
import { button } from "../shared/ui/buttons.js";
import { closingButtons } from "../shared/ui/closing-buttons.js";
import { h } from "../shared/ui/dom.js";
import { nameTag } from "../shared/ui/names.js";
import { sheet } from "../shared/ui/overlays.js";
import { addComputerPlayer, temperNote, typedCluesWarning } from "./computer-players.js";
import { actIfSure, tableSheet } from "./dialogs.js";
import { checkbox } from "./inputs.js";
import { sharingAPhoneWith, urgentNews } from "./prompts.js";

/** @import {Action, Maybe} from "../shared/types.js" */
/** @import {Player, RemoveRequest, View} from "../shared/wire.js" */
/** @typedef {(player: Player) => Maybe<Action>[]} MoreActions What only the big screen may do. */

/** @param {MoreActions} [moreActions] */
export function openPlayers(moreActions = () => []) {
  /** @param {View} view */
  function content(view) {
    const { promoted, locked } = view;
    const { controls } = view.you;
    const warning = typedCluesWarning(view);
    if (!controls) return null;
    const rows = seated().map((each) => {
      const tag = nameTag(each, each.id === promoted ? t("has_controls") : temperNote(each));
      return h("button.tag", { key: each.id, onclick: () => openPlayer(each, moreActions) }, tag);
    });
    const { kept_out: n = 0 } = controls;
    return [
      h("p.hint", null, t(seated().length ? "players_hint" : "nobody_yet")),
      h("div.columns", null, rows),
      controls.queued && h("p", null, t("queued_names", { names: listOf(controls.queued) })),
      controls.can.includes("add_stand_in") && [
        button({ label: t("add_stand_in"), run: addComputerPlayer }),
        warning && h("p.hint", null, warning),
      ],
      checkbox(t("lock"), !!locked, (on) => act({ type: "lock", locked: on })),
      n > 0 && button({ label: t("let_back_in", { n }), run: () => act({ type: "let_back_in" }) }),
    ];
  }
  return tableSheet("players", content, urgentNews);
}

/** @type {(who: Player) => Action} */
function breakAction({ id, sitting_out, returning }) {
  const out = !sitting_out || !!returning;
  const run = () => act({ type: "sit_out", player: id, out });
  return { label: t(out ? "sit_out" : "bring_back"), run };
}

/** @type {(who: Player) => Maybe<Action>} For somebody who has gone home during a game. */
function handOverAction({ id, name, stand_in, status }) {
  const isPossible = () => table.view?.you.controls?.can.includes("hand_over");
  const isSeated = whileSeated(id);
  const question = () => !!isPossible() && isSeated() && t("hand_over_question", { name });
  const run = () => actIfSure("hand_over", question, { type: "hand_over", player: id });
  return !stand_in && status === "in" && isPossible() && { label: t("hand_over"), run };
}

/** @type {(who: Player, moreActions: MoreActions) => void} */
function openPlayer({ id, name, stand_in }, moreActions) {
  const isSeated = whileSeated(id);
  const onThatPhone = () => sharingAPhoneWith(id);
  const isElsewhere = !stand_in && !table.view?.you.seats.some((seat) => seat.id === id);
  const rename = () =>
    askName(t("rename"), name, (typed) => act({ type: "rename", player: id, name: typed }));

  /** @type {(label: string, how: Pick<RemoveRequest, "phone"|"keep_out">) => Action} */
  function removal(label, how) {
    function question() {
      if (!isSeated()) return false;
      const ids = how.phone ? onThatPhone() : [id];
      const names = listOf(ids.map((each) => player(each).name));
      const asked = t(how.keep_out ? "keep_out_question" : "remove_question", { names });
      return ids.some(isPlaying) ? `${asked} ${t("role_is_shown", { n: ids.length })}` : asked;
    }
    return {
      label,
      run: () => actIfSure("remove", question, { type: "remove", player: id, ...how }),
    };
  }

  const actions = () => [
    { label: t("rename"), run: rename },
    !stand_in && breakAction(player(id)),
    ...(stand_in ? [] : moreActions(player(id))),
    handOverAction(player(id)),
    removal(t("remove"), {}),
    isElsewhere &&
      onThatPhone().length > 1 &&
      removal(t("remove_phone", { n: onThatPhone().length }), { phone: true }),
    isElsewhere && removal(t("keep_out"), { phone: true, keep_out: true }),
  ];
  sheet(
    () => name,
    (close) => isSeated() && closingButtons(actions(), close),
  );
}
