// Who is at the table: renaming, removing, and keeping people out.

import { act } from "../shared/moves.js";
import { seated, whileSeated } from "../shared/players.js";
import { isPlaying, player, table } from "../shared/table.js";
import { listOf, t } from "../shared/text/text.js";
import { askName } from "../shared/ui/ask-name.js";
import { button, closingButtons } from "../shared/ui/buttons.js";
import { h } from "../shared/ui/dom.js";
import { nameTag } from "../shared/ui/names.js";
import { confirm, sheet } from "../shared/ui/overlays.js";
import { checkbox } from "./inputs.js";
import { sharingAPhoneWith, urgentNews } from "./prompts.js";
import { addStandIn } from "./stand-ins.js";

/** @import {Action, Maybe} from "../shared/types.js" */
/** @import {Player, RemoveRequest} from "../shared/wire.js" */
/** @typedef {(player: Player) => Maybe<Action>[]} MoreActions What only the big screen may do. */

/** @param {MoreActions} [moreActions] */
export function openPlayers(moreActions = () => []) {
  /** @param {Player} each */
  const row = (each) =>
    h(
      "button.tag",
      { key: each.id, onclick: () => openPlayer(each, moreActions) },
      nameTag(each, each.id === table.view?.promoted ? t("has_controls") : undefined),
    );
  function content() {
    const controls = table.view?.you.controls;
    if (!controls) return null;
    const { kept_out: n = 0 } = controls;
    return [
      h("p.hint", null, t(seated().length ? "players_hint" : "nobody_yet")),
      h("div.columns", null, seated().map(row)),
      controls.queued && h("p", null, t("queued_names", { names: listOf(controls.queued) })),
      controls.can.includes("add_stand_in") &&
        button({ label: t("add_stand_in"), run: addStandIn }),
      checkbox(t("lock"), !!table.view?.locked, (locked) => act({ type: "lock", locked })),
      n > 0 && button({ label: t("let_back_in", { n }), run: () => act({ type: "let_back_in" }) }),
    ];
  }
  return sheet(() => t("players"), content, urgentNews);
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
      const ids = how.phone ? onThatPhone() : [id];
      const names = listOf(ids.map((each) => player(each).name));
      const asked = t(how.keep_out ? "keep_out_question" : "remove_question", { names });
      return ids.some(isPlaying) ? `${asked} ${t("role_is_shown", { n: ids.length })}` : asked;
    }
    async function run() {
      const isSure = await confirm(t("remove"), () => isSeated() && question());
      if (isSure) act({ type: "remove", player: id, ...how });
    }
    return { label, run };
  }

  const actions = () => [
    { label: t("rename"), run: rename },
    ...(stand_in ? [] : moreActions(player(id))),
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
