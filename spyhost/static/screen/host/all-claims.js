// One answer for everybody who asks for a seat back, as all do when the laptop's address changes.

import { answers, prompt } from "../../controls/dialogs.js";
import { act } from "../../shared/moves.js";
import { player } from "../../shared/table.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { party } from "../connection.js";

/** @import {View} from "../../shared/wire.js" */

const NAMES_EMS = 24;

/** How many claims the host has chosen to answer one by one. More than that are offered again. */
let leftToTheHost = 0;

/** @param {View} view */
export function allClaimsPrompt(view) {
  const here = view.you.controls?.claims ?? [];
  const elsewhere = party.tables.filter(({ code }) => code !== view.table);
  const n = elsewhere.reduce((sum, { claims }) => sum + claims, here.length);
  leftToTheHost = Math.min(leftToTheHost, n);
  // The server leaves a seat alone if its phone is connected, or if two phones ask for it.
  const isDisputed = (/** @type {string} */ id) =>
    player(id).online || here.filter((claim) => claim.player === id).length > 1;
  const owners = here.map((claim) => claim.player).filter((id) => !isDisputed(id));
  const approvable = n - here.length + owners.length;
  if (approvable < 2 || n === leftToTheHost) return null;
  function oneByOne() {
    leftToTheHost = n;
    redraw();
  }
  const run = async () => (await act({ type: "approve_all_claims" })) && oneByOne();
  const allowAll = { label: t("restart.allow_all"), run };
  return prompt(
    [
      t("restart.claims", { n: approvable }),
      " ",
      h("small", null, namesOf(owners.map(player), NAMES_EMS)),
    ],
    answers(
      button({ label: t("restart.one_by_one"), run: oneByOne }),
      button(allowAll, ".primary", n),
    ),
  );
}
