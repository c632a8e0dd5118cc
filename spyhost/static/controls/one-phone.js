// Setting a table up for one phone that goes from hand to hand.

import { act } from "../shared/moves.js";
import { request } from "../shared/net/link.js";
import { findPlayer, whileSame } from "../shared/table.js";
import { about, listOf, t } from "../shared/text/text.js";
import { h, redraw } from "../shared/ui/dom.js";
import { field, form, select } from "../shared/ui/forms.js";
import { explain } from "../shared/ui/overlays.js";
import { can } from "./actions.js";
import { people } from "./computer-players.js";
import { actIfSure, tableSheet } from "./dialogs.js";
import { limits, numbers } from "./limits.js";

/** @import {Action, Markup, Maybe} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */

const USUAL_PLAYERS = 4;

/** @param {number} index */
const numbered = (index) => t("numbered_player", { n: index + 1 });

/** @param {string[]} names */
async function seatOnOnePhone(names) {
  const reply = await request({ type: "one_phone", names, ask_first: true });
  if (reply.type === "ok") return true;
  if (!reply.players) {
    explain(reply);
    return false;
  }
  const dropped = reply.players.flatMap((id) => findPlayer(id)?.name ?? []);
  const arePlayersSame = whileSame((view) => view.players.map(({ id }) => id));
  const question = t("one_phone_drops", { names: listOf(dropped), n: dropped.length });
  return actIfSure("use_one_phone", () => arePlayersSame() && question, {
    type: "one_phone",
    names,
  });
}

/** @type {(view: View) => Maybe<Action>} */
export const onePhoneAction = (view) =>
  can(view, "one_phone") && { label: t("one_phone"), run: openOnePhone };

function openOnePhone() {
  let chosen = 0; // Until the host chooses, the number follows those who are still joining.
  /** @param {number} count */
  function choose(count) {
    chosen = count;
    redraw();
  }

  /** @type {(view: View, close: () => void) => Markup} */
  function content(view, close) {
    const count = chosen || Math.max(people().length, USUAL_PLAYERS);
    const places = [...Array(count).keys()];
    const boxes = places.map((place) =>
      field(numbered(place), {
        name: place,
        value: people()[place]?.name,
        placeholder: t("optional"),
        maxlength: 40,
      }),
    );
    const holder = findPlayer(view.you.controls?.one_phone_holder);
    return form(
      async (valueOf) => {
        const names = places.map((place) => valueOf(`${place}`).trim() || numbered(place));
        const seats = Math.max(view.seats, count);
        if (seats > view.seats && !(await act({ type: "settings", seats }))) return;
        if (!(await seatOnOnePhone(names))) return;
        // The phone that is waited for has to be able to get in.
        if (view.locked && !view.players.length) act({ type: "lock", locked: false });
        close();
      },
      h("p", null, holder ? about("one_phone_holder", holder) : t("one_phone_next")),
      select(t("how_many"), numbers(limits.min_players, limits.max_players), count, choose),
      h("div.columns", null, boxes),
      h("button.primary", null, t("use_one_phone")),
    );
  }
  tableSheet("one_phone", (view, close) => can(view, "one_phone") && content(view, close));
}
