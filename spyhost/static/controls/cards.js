// The twists and the themes, as cards that are ticked.

import { badge } from "../shared/art/characters.js";
import { table } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { button } from "../shared/ui/buttons.js";
import { h } from "../shared/ui/dom.js";
import { computerPlayersLine } from "./computer-players.js";
import { change, checkbox, current, isUnanswered, toggle } from "./inputs.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {Controls, Theme, Wish} from "../shared/wire.js" */

/** @type {Record<Wish, number>} Each twist, in the order shown, and the character on its card. */
const TWISTS = {
  ghosts: 8,
  judge: 2,
  lovers: 3,
  avenger: 19,
  mime: 5,
  last_word: 18,
  surprise: 11,
};

/** @type {Record<string, string|undefined>} */
const THEME_PICTURES = {
  animals: "🦊",
  christmas: "🎄",
  classic: "⭐",
  everyday: "🔑",
  festa_junina: "🌽",
  food: "🍕",
  halloween: "🎃",
  jobs: "🧰",
  kids: "🧸",
  lunar_new_year: "🏮",
  movies: "🎬",
  music: "🎸",
  nature: "🌳",
  new_year: "🎆",
  pictures: "🎨",
  ramadan: "🌙",
  sport: "⚽",
  travel: "🧳",
};

/** @param {Controls} controls */
export function twistCards(controls) {
  const cards = /** @type {Wish[]} */ (Object.keys(TWISTS)).map((twist) =>
    checkbox(
      t(`twist.${twist}`),
      current(controls).twists.includes(twist),
      (on) => toggle(controls, "twists", twist, on),
      t(`twist.${twist}.hint`),
      badge({ badge: TWISTS[twist] }),
    ),
  );
  return h("fieldset.columns.cards", { "aria-label": t("twists") }, cards);
}

/** @param {Controls} controls */
export function themeCards(controls) {
  const all = controls.themes.map(({ name }) => name).filter((name) => name !== "pictures");
  const { view } = table;
  return [
    !!view?.left_out && !view.problem && h("p.hint", null, computerPlayersLine(view)),
    // Until a change of language is answered, these are still the last language's themes.
    h(
      "fieldset.columns.cards",
      { "aria-label": t("themes"), disabled: isUnanswered("language") },
      controls.themes.map((theme) => themeCard(controls, theme)),
      button({ label: t("all_themes"), run: () => change({ themes: all }) }),
    ),
  ];
}

/** @type {(controls: Controls, theme: Theme) => Markup} */
function themeCard(controls, { name, own, fresh, pairs, singles, meanings }) {
  const title = own ? name : t(`theme.${name}`, {}, name);
  const isOn = current(controls).themes.includes(name);
  const onclick = () => change({ themes: [name] });
  const note = t(singles && !meanings ? "fresh_singles" : "fresh", { fresh, pairs });
  const emoji = (!own && THEME_PICTURES[name]) || "📝";
  const picture = h("span.theme-picture", { "aria-hidden": true, "data-emoji": emoji });
  return h(
    "div.row.theme-card",
    { key: name, "data-on": isOn },
    checkbox(title, isOn, (on) => toggle(controls, "themes", name, on), note, picture),
    h("button.link", { "aria-label": t("only_theme", { name: title }), onclick }, t("only")),
  );
}
