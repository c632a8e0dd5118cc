// Toasts for what has happened at the table since the last view.

import { t } from "./text/text.js";
import { toast } from "./ui/overlays.js";

/** @import {View} from "./wire.js" */

/** @type {(view: View, last: View) => void} */
export function showNotices({ notices = [], players, you, game, voting, before_first_deal }, last) {
  if (game !== last.game) toast("");
  const lastShown = last.notices?.slice(-1)[0]?.number ?? 0;
  const sentences = notices.flatMap(({ number, kind, player: id, name: left = "" }) => {
    const who = players.find((each) => each.id === id);
    const isHere = you.seats.some((seat) => seat.id === id);
    return number > lastShown && who && !isHere
      ? t(`notice.${kind}`, { name: who.name, left })
      : [];
  });
  if (voting === "secret" && last.voting === "hands") sentences.push(t("now_ballots"));
  // At a new address everybody changes phones at once, and there is no secret to guard yet.
  if (sentences.length && !(before_first_deal && sentences.length > 2)) toast(sentences.join(" "));
}
