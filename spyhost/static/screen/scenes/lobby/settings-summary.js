// A line that names the settings that change the game most. With the defaults it is empty.

import { paceOf } from "../../../controls/pace.js";
import { namesOf } from "../../../shared/text/player-sentences.js";
import { languages, t } from "../../../shared/text/text.js";
import { gameOfMatch } from "../../../shared/text/variant-sentences.js";

/** @import {Controls, View} from "../../../shared/wire.js" */

const MOST_THEMES_NAMED = 3;

/** @param {View} view */
export function settingsSummary(view) {
  const { clue_style, autoplay, voting, next_twists = [], you } = view;
  const parts = [
    gameOfMatch(view),
    ...next_twists.map((twist) => t(`twist.${twist}`)),
    clue_style && t(`extra.${clue_style}`),
    autoplay && !you.controls && t("setting.autoplay"),
    voting === "hands" && t("voting.hands"),
    ...(you.controls ? hostOnlyParts(view, you.controls) : []),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(view: View, controls: Controls) => (string|false)[]} */
function hostOnlyParts({ next_twists = [], imposter }, { settings, themes }) {
  const { language, level, own_first } = settings;
  const leftOut = settings.twists.filter((twist) => !next_twists.includes(twist));
  const chosen = themes.filter(
    ({ name, singles, meanings }) =>
      settings.themes.includes(name) && (imposter || !singles || meanings),
  );
  const named = chosen.map(({ name, own }) => ({
    name: own ? name : t(`theme.${name}`, {}, name),
  }));
  const repeating = chosen.filter(({ own }) => !(own && own_first));
  const pace = paceOf(settings);
  return [
    ...(imposter ? [] : leftOut.map((twist) => t(`twist.${twist}.unfit`))),
    pace !== "host" && t("pace_is", { pace: t(`pace.${pace ?? "custom"}`) }),
    language !== document.documentElement.lang &&
      t("words_in", { language: languages[language] ?? language }),
    level !== "auto" && !imposter && t(`extra.${level}`),
    (chosen.length <= MOST_THEMES_NAMED || chosen.some(({ own }) => own)) && namesOf(named),
    own_first && t("setting.own_first"),
    repeating.length > 0 && repeating.every(({ fresh }) => !fresh) && t("used_up"),
  ];
}
