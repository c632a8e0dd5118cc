// What a phone says around a restart: that it waits for the memory, and that a game was lost.

import { badge } from "../../shared/art/characters.js";
import { move } from "../../shared/moves.js";
import { remember } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { headline, hint, link } from "../blocks.js";
import { callButton } from "../talk/calls.js";

/** @import {View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

/** @type {(joinAfresh: () => void) => Screen} */
export const waitingForTheMemory = (joinAfresh) => ({
  body: [
    h("div.hero", null, badge({ badge: 1 }), headline(t("restart.waiting"))),
    hint(t("restart.waiting_hint")),
    link("restart.join_afresh", joinAfresh),
  ],
});

export const interruptedNote = () => h("p.banner.say", null, t("restart.interrupted"));

/** @param {View} view Under autoplay, any player starts the next game, as they would at an ending. */
export const startAction = ({ you, problem }) =>
  !you.host &&
  you.seats.some(({ can }) => can?.includes("deal")) && {
    label: t("start_next_game"),
    run: problem ? undefined : () => move({ type: "deal" }),
  };

/** With no autoplay and no host at hand, the table can ask for it. */
export const askToDeal = callButton;

// Nothing of the lost game is kept. Its drafts go in any lobby.
document.addEventListener("drawn", () => table.view?.interrupted && remember("seen", null));
