// Waiting for the first deal.

import { badge } from "../../shared/art/characters.js";
import { recall } from "../../shared/storage.js";
import { player } from "../../shared/table.js";
import { dealLine } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { headline, hint, roster } from "../blocks.js";
import { regulars } from "../club/load-regulars.js";
import { comingBack } from "../joining/load-coming-back.js";
import { addFriendLink, withMenu } from "../menu/load-menu.js";
import { typing } from "../options/load-typing.js";
import { variants } from "../options/load.js";

/** @import {Scene} from "../types.js" */

/** @type {Scene} */
export function lobby(view) {
  const { seats } = view.you;
  const seatedHere = seats.length > 0;
  const swap = { label: t("swap_character"), run: () => withMenu((it) => it.chooseCharacter()) };
  const welcome = [
    seats.length === 1 && badge(player(seats[0].id)),
    headline(t(seatedHere ? "you_are_in" : "watching")),
    seatedHere && button(swap, ".link"),
  ];
  const action = view.autoplay && view.before_first_deal && comingBack()?.startAction(view);
  const isSaid = action || view.needed;
  const whoStarts = isSaid ? "" : t(view.you.host ? "you_start" : "host_starts");
  return {
    action,
    footer: view.needed && comingBack()?.askToDeal(view),
    body: [
      view.interrupted && comingBack()?.interruptedNote(),
      variants(view)?.podium(view),
      h("div.hero.door", null, welcome),
      // A phone that has never seen a word fetches nothing for this.
      view.club_remark && recall("seen") && regulars()?.remarkNote(view.club_remark),
      // A class waits at a few large tables, which are not the groups that will play.
      !view.classroom && [
        hint(view.problem ? dealLine(view) : whoStarts),
        !view.problem && h("p", null, h("b", null, dealLine(view))),
      ],
      typing(view)?.computerPlayersNote(view),
      roster(view.players, typing(view)?.noteUnder, ".crowd"),
      seatedHere && addFriendLink(),
    ],
  };
}
