// The recap as both pages show it: the winners on a stage, and entries in a case file.

import { character } from "../art/portraits.js";
import { t } from "../text/text.js";
import { h } from "../ui/dom.js";
import { fitted } from "../ui/names.js";
import { namesIn, winnersTitle } from "./wording.js";

/** @import {Mood} from "../art/portraits.js" */
/** @import {Markup} from "../types.js" */
/** @import {People, Recap, RecapPlace} from "../wire.js" */
/** @import {Entry} from "./wording.js" */

const RUNNERS_UP_EMS = 16;

/**
 * @param {Recap} recap
 * @param {(text: string) => Markup} heading
 */
export function stage(recap, heading = (text) => h("h1.say", null, text)) {
  const [{ people, points }, ...runnersUp] = recap.places;
  const winners = people.faces.map((face) =>
    h("li", null, character(face, "winning"), h("p.say", null, fitted(face.name))),
  );
  return h(
    "section.recap-stage",
    null,
    heading(winnersTitle(recap)),
    h("ul.recap-winners", { "data-size": winners.length }, winners),
    !!people.others && h("b", null, t("recap.more_winners", { n: people.others })),
    h("p.stamp", null, t("points", { n: points })),
    runnersUp.length > 0 && h("ol.runners-up", null, runnersUp.map(runnerUp)),
  );
}

/** @type {(entries: Entry[], key?: string) => Markup} */
export const entryList = (entries, key) => h("ul.recap-entries", { key }, entries.map(entry));

/** @param {string} list Unlike one name, it runs in the page's own direction. */
const names = (list) => ({ ...fitted(list), tag: "b.fit" });

/** @type {(place: RecapPlace) => Markup} */
const runnerUp = ({ people, place, points }) =>
  h(
    "li",
    { "data-place": place },
    h("b.medal", null, place),
    portraits(people, "arriving"),
    h("p", null, names(namesIn(people, RUNNERS_UP_EMS)), t("points", { n: points })),
  );

/** @type {(entry: Entry, index: number) => Markup} */
const entry = ({ title, people, detail, mood }, index) =>
  h(
    "li",
    { style: { "--index": index } },
    h("div.photo", null, portraits(people, mood)),
    h("p", null, h("b.label", null, title), names(namesIn(people)), h("small", null, detail)),
  );

/** @type {(people: People, mood: Mood) => Markup} Up to four, in the room of one. */
function portraits({ faces }, mood) {
  const shown = faces.slice(0, 4).map((face) => character(face, mood));
  return h("div.recap-faces", { "data-size": shown.length }, shown);
}
