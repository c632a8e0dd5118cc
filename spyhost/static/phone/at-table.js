// What a phone shows at a table: the scene, and what surrounds it in every step.

import { STAMP } from "../shared/pacing.js";
import { recall } from "../shared/storage.js";
import { player, table } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { connecting } from "./blocks.js";
import { card, cardHolders } from "./card/card.js";
import { pupil } from "./classroom/load-pupil.js";
import { stopWatching } from "./joining/seat.js";
import { lazy } from "./lazy.js";
import { afterTheWord } from "./load-after-the-word.js";
import { typing } from "./options/load-typing.js";
import { pictures, variants } from "./options/load.js";
import { clue } from "./scenes/clue.js";
import { lobby } from "./scenes/lobby.js";
import { ready } from "./scenes/ready.js";
import { awaitedHere, isGameOn, isInLobby, takesPart } from "./view.js";

/** @import {Awaits, View} from "../shared/wire.js" */
/** @import {Scene, Screen} from "./types.js" */

const collection = lazy("phone/collection/collection", () => import("./collection/collection.js"));
const waitingForASeat = lazy(
  "phone/joining/waiting-for-a-seat",
  () => import("./joining/waiting-for-a-seat.js"),
);

/** @type {Partial<Record<Awaits, Scene>>} These cannot wait for the rest of `scenes/index.js`. */
const FIRST_SCENES = { ready, clue, clues: clue };

/** @type {(view: View) => Screen} */
export function atTable(view) {
  const { claim, seats, queued, queued_as } = view.you;
  if (queued_as || (claim && !seats.length))
    return waitingForASeat()?.withoutASeat(view) ?? connecting();
  const waiting = !!queued?.length && waitingForASeat()?.friendsInTheQueue(view);
  if (variants(view) === null || pictures(view) === null) return connecting();
  const plain = gameScreen(view);
  const signed = pictures(view)?.withSigns(view, plain) ?? plain;
  // A phone that has never seen a word finds Sit out in the menu, and fetches nothing for it.
  const sitsOut = seats.some(({ id }) => player(id).sitting_out);
  const hasBreaks = sitsOut || (isGameOn(view) ? view.timer?.held : recall("seen"));
  /** @type {Screen} */
  const screen =
    (hasBreaks && afterTheWord()?.breaks(view, signed)) || (sitsOut ? connecting() : signed);
  const asking = claim && !view.you.host && waitingForASeat()?.claimNote(claim);
  const action = seats.length ? screen.action : { label: t("take_a_seat"), run: stopWatching };
  const words = view.collection && collection()?.invitation(view);
  const body = [asking, words, screen.body];
  const whole = { ...screen, body, aside: [waiting, screen.aside], action };
  return (view.classroom && pupil()?.inClass(view, whole)) || whole;
}

/** @type {Scene} */
function scene(view) {
  if (isInLobby(view)) return lobby(view);
  const first = view.you.shared ? undefined : FIRST_SCENES[view.awaits];
  const rest = !first || view.round || view.needed ? afterTheWord() : null;
  return rest?.scene(view) ?? first?.(view) ?? connecting();
}

/** @type {Scene} */
function gameScreen(view) {
  const { shared, seats } = view.you;
  if (view.intermission) return afterTheWord()?.intermission(view) ?? connecting();
  // These are asked for in the lobby too, so that they are there in time.
  const typed = typing(view);
  const extras = variants(view);
  if (shared && !afterTheWord() && !isInLobby(view)) return connecting();
  const screen = scene(view);
  if (!isGameOn(view)) return { ...screen, aside: extras?.betweenGames(view) };
  // The rest is fetched once the word has been seen, while the phone is still awake.
  const isPastTheWord = view.round || !takesPart(view) || seats.some(({ id }) => player(id).ready);
  // While a verdict is being revealed, anything but the scene itself would give it away.
  const isSettled = table.revealed === STAMP;
  const showsCard = !screen.hasOwnCard && (isSettled || !shared);
  const ownCards = () =>
    shared ? afterTheWord()?.offerSecondLook(view) : cardHolders(view).map(card);
  const body = [
    isPastTheWord && isSettled && afterTheWord()?.notPlayingNote(view, screen),
    isSettled && [typed?.refusedDraft(view), extras?.aboveScene(view)],
    h("div.stack", { "data-yours": awaitedHere(view).length > 0 }, screen.body),
  ];
  const aside = [
    screen.aside,
    extras?.belowScene(view),
    isSettled && typed?.board(view, screen.listed),
    showsCard && h("div.stack", null, ownCards()),
    shared && takesPart(view) && afterTheWord()?.friendsWhoWait(view),
  ];
  return { ...screen, body, aside };
}
