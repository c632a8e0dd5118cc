// Trying the game alone: computer players at the table, and a phone page beside the big screen.

import {
  addComputerPlayer,
  computerPlayers,
  hasComputerPlayers,
  people,
  removeComputerPlayers,
} from "../../controls/computer-players.js";
import { limits } from "../../controls/limits.js";
import { act, move } from "../../shared/moves.js";
import { keepForReload, recall, remember } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, mount, painters, render } from "../../shared/ui/dom.js";
import { confirm, toast } from "../../shared/ui/overlays.js";
import { listenForSpaceIn } from "./shortcuts.js";

/** @import {Action} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

let isStarting = false;
let isEnding = false;

/** @returns {Action} */
export const tryItAction = () => ({ label: t("try_it"), run: isStarting ? undefined : tryIt });

async function tryIt() {
  isStarting = true;
  let seats = limits.practice_stand_ins - computerPlayers().length;
  while (seats > 0 && (await addComputerPlayer())) seats--;
  isStarting = false;
}

/** @param {View} view Whether this browser has a seat there. The phone page keeps it. */
const hasASeatAt = (view) => !!recall("token") && recall("table") === view.table;

/** @param {View} view The next deal would put a word on a screen that others can see. */
const hasOtherPeople = (view) => view.awaits === "deal" && people().length > 1;

/** @param {View} view True from when only computer players are seated, until they go or a second person joins. */
export function showsAPhone(view) {
  if (!view.you.host || !hasComputerPlayers() || isEnding) return false;
  if (view.phase !== "lobby" && !hasASeatAt(view)) return false;
  if (hasOtherPeople(view)) return false;
  return !people().length || history.state?.practisesAt === view.table;
}

async function endPractice() {
  const { view } = table;
  if (!view) return;
  const isMidGame = view.awaits !== "deal";
  if (isMidGame && !(await confirm(t("end_practice"), () => t("end_game_question")))) return;
  const token = hasASeatAt(view) && recall("token");
  if (table.view?.phase !== "lobby" && !(await move({ type: "abandon" }))) return;
  if (people().length <= Number(!!token)) act({ type: "reset_scores" });
  isEnding = true;
  await removeComputerPlayers();
  if (token) await giveUpTheSeat(token);
  isEnding = false;
}

/** @param {string} token */
async function giveUpTheSeat(token) {
  const messages = [JSON.stringify({ type: "resume", token }), JSON.stringify({ type: "leave" })];
  const body = JSON.stringify({ connection: null, messages });
  const answer = await fetch("poll", { method: "POST", body }).catch(() => null);
  if (answer?.ok) remember("token", null);
}

export function showThePhoneWhenPractising() {
  // It is outside the page's element, because an iframe reloads whenever it is moved.
  const pane = mount("section", "practice");
  function onload() {
    const page = pane.querySelector("iframe")?.contentDocument;
    if (page) listenForSpaceIn(page);
  }
  painters.add(() => {
    const { view } = table;
    const code = view && showsAPhone(view) ? view.table : null;
    const token = recall("token");
    if (view && token && history.state?.practisesAt && hasOtherPeople(view) && hasASeatAt(view)) {
      giveUpTheSeat(token);
      toast(t("practice_in_company"));
    }
    if (view && history.state?.practisesAt !== code) keepForReload({ practisesAt: code });
    document.documentElement.toggleAttribute("data-practice", !!code);
    pane.setAttribute("aria-label", t("your_phone"));
    pane.hidden = !code;
    const end = button({ label: t("end_practice"), run: endPractice }, "", code);
    render(
      pane,
      code && [
        h("div.bar", null, h("b.label", null, t("your_phone")), end),
        h("iframe", { key: code, title: t("your_phone"), src: `${code}?beside`, onload }),
      ],
    );
  });
}
