// What the recap says, for the pages and the picture alike. A name is never part of a sentence.

import { findPlayer } from "../table.js";
import { shortened } from "../text/shorten.js";
import { listOf, t } from "../text/text.js";
import { ems } from "../text/width.js";

/** @import {Mood} from "../art/portraits.js" */
/** @import {Face, MomentKind, People, PlayersEvening, Recap} from "../wire.js" */
/** @typedef {{title: string, people: People, detail: string, mood: Mood}} Entry */
/** @typedef {{title: string, entries: Entry[]}} Section */

const NAME_EMS = 12; // for one name of several
const NAMES_EMS = 27;
const WORD_EMS = 20;

/** @type {Record<MomentKind, Mood>} */
const MOODS = {
  right_guess: "winning",
  unsuspected: "idle",
  clear_catch: "unmasked",
  close_vote: "accused",
  long_game: "speaking",
  winning_run: "winning",
  clear_mistake: "cleared",
  got_away: "arriving",
  quick_catch: "unmasked",
};

/** @param {...(string|false)} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {People} people As many names as fit, and a count of the rest. */
export function namesIn({ faces, others = 0 }, room = NAMES_EMS) {
  const all = faces.length + others;
  const names = faces.map(({ name }) => (all > 1 ? shortened(name, NAME_EMS) : name));
  const line = () =>
    listOf(names.length < all ? [...names, t("others", { n: all - names.length })] : names);
  while (names.length > 1 && ems(line()) > room) names.pop();
  return line();
}

/** @param {{at: number}} recap */
export const dateOf = ({ at }) =>
  new Date(at * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: "long" });

/** @param {Recap} recap */
export const sizeOf = ({ games, players, tables, lesson }) =>
  dotted(
    t("recap.games", { n: games }),
    t(lesson ? "report.n_pupils" : "recap.players", { n: players }),
    tables > 1 && t(lesson ? "report.n_groups" : "recap.tables", { n: tables }),
  );

/** @param {Recap} recap */
export function winnersTitle({ places, lesson }) {
  if (places[0].people.faces.length > 1) return t(lesson ? "report.winners" : "recap.winners");
  return t(lesson ? "report.winner" : "recap.winner");
}

/** @type {(recap: Recap) => Record<"champions"|"awards"|"moments", Section>} */
export const sectionsOf = ({ champions, awards, moments, tables }) => ({
  champions: {
    title: t("recap.champions"),
    entries: champions.map(({ people, points, table }) => ({
      title: t("recap.champion"),
      people,
      detail: dotted(t("points", { n: points }), tables > 1 && t("table", { code: table })),
      mood: "winning",
    })),
  },
  awards: {
    title: t("recap.awards"),
    entries: awards.map(({ kind, people, count }) => ({
      title: t(`award.${kind}`),
      people,
      detail: t(`award.${kind}.for`, { n: count }),
      mood: kind === "scapegoat" ? "cleared" : "arriving",
    })),
  },
  moments: {
    title: t("recap.moments"),
    entries: moments.map(({ kind, people, count = 0, total = 0, word = "" }) => ({
      title: t(`moment.${kind}`),
      people,
      detail: t(`moment.${kind}.for`, { n: count, total, word: shortened(word, WORD_EMS) }),
      mood: MOODS[kind],
    })),
  },
});

/** @type {(recap: Recap) => (PlayersEvening & Face)[]} Those at the table on show. */
export const seatedIn = ({ here }) =>
  here.flatMap((evening) => {
    const seat = findPlayer(evening.player);
    return seat ? { ...evening, name: seat.name, badge: seat.badge } : [];
  });

/** @type {(recap: Recap, evening: PlayersEvening & Face) => Entry} A pupil's neighbour sees no low place. */
export const entryFor = ({ players, lesson }, { name, badge, place, points, wins }) => ({
  title: t(lesson && (!points || 2 * place > players) ? "report.well_played" : "recap.place", {
    place,
    players,
  }),
  people: { faces: [{ name, badge }] },
  detail: dotted(t("points", { n: points }), wins > 0 && t("recap.wins", { n: wins })),
  mood: place === 1 ? "winning" : "arriving",
});
