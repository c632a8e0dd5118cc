import { link } from "../blocks.js";
import { lazy } from "../lazy.js";

const menu = lazy("phone/menu/menu", () => import("./menu.js"));

/** @typedef {(part: NonNullable<ReturnType<typeof menu>>) => unknown} Opener */
/** @type {Opener|null} */
let wanted = null;

/** @param {Opener} open Of several taps while the menu is fetched, only the last opens a dialog. */
export function withMenu(open) {
  wanted = open;
  openWhatIsWanted();
}

function openWhatIsWanted() {
  const open = wanted;
  const part = open && menu();
  if (!open || !part) return;
  wanted = null;
  open(part);
}

document.addEventListener("drawn", openWhatIsWanted);

export const addFriendLink = () => link("add_friend", () => withMenu((part) => part.addFriend()));
