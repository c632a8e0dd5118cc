// The title, shown for a moment when the big screen is first opened. Clicks go through it.

import { wordmark } from "../../shared/art/wordmark.js";
import { character } from "../../shared/art/portraits.js";
import { keepForReload } from "../../shared/storage.js";
import { t } from "../../shared/text/text.js";
import { h, mount, render } from "../../shared/ui/dom.js";

const BADGES = [0, 1, 2, 3, 4];

export function showTitleCard() {
  if (history.state?.titled || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  keepForReload({ titled: true });
  const card = mount("div", "title-card");
  card.setAttribute("aria-hidden", "true");
  const faces = BADGES.map((badge) => character({ badge }, badge === 2 ? "unmasked" : "arriving"));
  render(card, [wordmark(), h("p.label", null, t("title")), h("div.faces", null, faces)]);
  card.addEventListener("animationend", (event) => event.target === card && card.remove());
  for (const press of ["pointerdown", "keydown"])
    addEventListener(press, () => card.remove(), { once: true });
}
