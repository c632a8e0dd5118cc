// The recap as a picture. It needs nothing from the server. Each part returns the `y` of its end.

import { GOLD, INK, PAPER, RED, WHITE } from "../art/colours.js";
import { character } from "../art/portraits.js";
import { wordmark } from "../art/wordmark.js";
import { t } from "../text/text.js";
import { guestPairs } from "./guest-pairs.js";
import { penFor } from "./pen.js";
import { dateOf, namesIn, sectionsOf, sizeOf, winnersTitle } from "./wording.js";

/** @import {Mood} from "../art/portraits.js" */
/** @import {People, Recap, RecapPlace} from "../wire.js" */
/** @import {Type} from "./pen.js" */
/** @import {Entry, Section} from "./wording.js" */
/** @typedef {ReturnType<typeof penFor>} Pen */
/** @typedef {{stageEnd: number, end: number}} Heights */

const WIDTH = 1200;
const MARGIN = 48;
const INSET = 2 * MARGIN; // from the picture's edge to what is on the stage or in the file
const ROOM = WIDTH - 2 * INSET;
const GAP = 32;
const COLUMN = (ROOM - GAP) / 2;
const STAGE_TOP = 170;
const PHOTO = 128;

/** @type {Record<"banner"|"label"|"name"|"detail", Type>} */
const TYPE = {
  banner: { size: 68, smallest: 44, colour: PAPER, shadow: INK, isCentred: true },
  label: { size: 24, smallest: 20, colour: "#b01a12", isLabel: true },
  name: { size: 40, smallest: 24, colour: INK },
  detail: { size: 25, weight: 400, colour: "#524b3d" },
};

/** @type {(recap: Recap, own?: Section) => HTMLCanvasElement} `own` is the phone's guests. */
export function pictureOf(recap, own) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: 1, lang: document.documentElement.lang });
  const pen = penFor(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  const { champions, awards, moments } = sectionsOf(recap);
  const honours = { ...awards, entries: [...champions.entries, ...awards.entries] };
  const sections = [own ?? [], honours, moments].flat().filter(({ entries }) => entries.length);
  // The first drawing only measures, since the backgrounds go under text of an unknown height.
  const heights = drawAll(pen, recap, sections, { stageEnd: WIDTH, end: 2 * WIDTH });
  canvas.height = heights.end + MARGIN;
  drawAll(pen, recap, sections, heights);
  return canvas;
}

/** @param {Recap} recap With the reader's own date, as in spyhost-2026-12-31.png. */
export function fileNameOf({ at }) {
  const offset = new Date(at * 1000).getTimezoneOffset() * 60;
  return `spyhost-${new Date((at - offset) * 1000).toISOString().slice(0, 10)}.png`;
}

/** @type {(pen: Pen, recap: Recap, sections: Section[], measured: Heights) => Heights} */
function drawAll(pen, recap, sections, measured) {
  pen.fill(pen.box(0, 0, WIDTH, measured.end + MARGIN, 0), INK);
  drawHeading(pen, recap);
  drawBackdrop(pen, measured.stageEnd);
  const stageEnd = drawPlaces(pen, recap) + MARGIN;
  if (!sections.length && !recap.guest_words) return { stageEnd, end: stageEnd };
  const top = stageEnd + MARGIN;
  pen.fill(pen.box(MARGIN, top, WIDTH - 2 * MARGIN, measured.end - top, 20), PAPER);
  let end = sections.reduce((y, section) => drawSection(pen, section, y), top + 36);
  if (recap.guest_words) end = drawGuestPairs(pen, recap, end);
  return { stageEnd, end: Math.ceil(end + 12) };
}

/** @type {(pen: Pen, recap: Recap) => void} */
function drawHeading(pen, recap) {
  pen.draw(wordmark(), MARGIN, 44, 330);
  const lines = [
    { text: dateOf(recap), y: 44, type: { size: 40, smallest: 20, colour: PAPER } },
    { text: sizeOf(recap), y: 98, type: { size: 27, smallest: 16, weight: 600, colour: GOLD } },
  ];
  for (const { text, y, type } of lines) {
    const width = Math.min(pen.widthOf(text, type) + 1, 720);
    pen.write(text, WIDTH - MARGIN - width, y, width, type);
  }
}

/** @type {(pen: Pen, end: number) => void} Rays and a spotlight, inside a row of lamps. */
function drawBackdrop({ context, box, fill }, end) {
  const outline = box(MARGIN, STAGE_TOP, WIDTH - 2 * MARGIN, end - STAGE_TOP, 28);
  const [x, y] = [WIDTH / 2, STAGE_TOP + 340];
  context.save();
  context.clip(outline);
  fill(outline, "#7d120c");
  const rays = new Path2D();
  for (let ray = 0; ray < 36; ray += 2) {
    rays.moveTo(x, y);
    rays.arc(x, y, 2 * WIDTH, (ray * Math.PI) / 18, ((ray + 1) * Math.PI) / 18);
  }
  fill(rays, "#a81b13");
  const light = context.createRadialGradient(x, y, 0, x, y, 760);
  light.addColorStop(0, `${GOLD}b0`);
  light.addColorStop(0.45, `${GOLD}00`);
  light.addColorStop(0.45, `${INK}00`);
  light.addColorStop(1, `${INK}cc`);
  fill(outline, light);
  Object.assign(context, { strokeStyle: GOLD, lineWidth: 11, lineCap: "round" });
  context.setLineDash([0.1, 30]);
  context.stroke(
    box(MARGIN + 16, STAGE_TOP + 16, WIDTH - 2 * MARGIN - 32, end - STAGE_TOP - 32, 18),
  );
  context.restore();
}

/** @type {(pen: Pen, recap: Recap) => number} */
function drawPlaces(pen, recap) {
  const [{ people, points }, ...runnersUp] = recap.places;
  let y = pen.write(winnersTitle(recap), INSET, STAGE_TOP + 44, ROOM, TYPE.banner) + 16;
  const across = people.faces.length === 4 ? 2 : 3;
  for (const row of inRows(people.faces, across)) {
    const width = ROOM / Math.min(across, people.faces.length);
    const size = [400, 340, 290][people.faces.length - 1] ?? 220;
    const type = { ...TYPE.banner, size: size / 4.4, smallest: 26 };
    const ends = row.map((face, index) => {
      const x = (WIDTH - row.length * width) / 2 + index * width;
      pen.draw(character(face, "winning"), x + (width - size) / 2, y, size);
      return pen.write(face.name, x + 10, y + size, width - 20, type);
    });
    y = Math.max(...ends) + 12;
  }
  if (people.others) {
    const more = t("recap.more_winners", { n: people.others });
    y = pen.write(more, INSET, y, ROOM, { ...TYPE.banner, size: 36, smallest: 24 }) + 12;
  }
  y = drawStamp(pen, t("points", { n: points }), y + 12);
  const left = (WIDTH + GAP - runnersUp.length * (COLUMN + GAP)) / 2;
  const ends = runnersUp.map((each, index) =>
    drawRunnerUp(pen, each, left + index * (COLUMN + GAP), y + 16),
  );
  return Math.ceil(Math.max(y, ...ends));
}

/** @type {(pen: Pen, text: string, y: number) => number} */
function drawStamp({ context, widthOf, write, box, fill }, text, y) {
  const type = { size: 46, smallest: 20, colour: GOLD, isLabel: true, isCentred: true };
  const width = widthOf(text, type) + 70;
  const x = (WIDTH - width) / 2;
  context.save();
  context.translate(WIDTH / 2, y + 42);
  context.rotate(-0.07);
  context.translate(-WIDTH / 2, -y - 42);
  [GOLD, INK, GOLD, INK].forEach((colour, ring) => {
    const inset = 3 * ring;
    fill(box(x + inset, y + inset, width - 2 * inset, 84 - 2 * inset, 12 - inset), colour);
  });
  write(text, x + 16, y + 11, width - 32, type);
  context.restore();
  return y + 100;
}

/** @type {(pen: Pen, place: RecapPlace, x: number, y: number) => number} */
function drawRunnerUp(pen, { people, place, points }, x, y) {
  pen.fill(pen.box(x, y, COLUMN, 132, 16), `${INK}e6`);
  pen.fill(pen.box(x + 14, y + 40, 52, 52, 26), place === 2 ? "#c9d1e0" : "#d9a273");
  pen.write(`${place}`, x + 14, y + 46, 52, { size: 32, colour: INK, isCentred: true });
  drawPortraits(pen, people, "arriving", x + 72, y + 14, 104);
  const [left, width] = [x + 184, COLUMN - 198];
  const type = { size: 38, smallest: 22, colour: PAPER };
  const end = pen.write(namesIn(people, 16), left, y + 20, width, type);
  pen.write(t("points", { n: points }), left, end, width, { ...TYPE.detail, colour: GOLD });
  return y + 132;
}

/** @type {(pen: Pen, title: string, top: number) => number} */
function drawTab(pen, title, top) {
  const type = { size: 30, smallest: 20, colour: WHITE, isLabel: true };
  const width = Math.min(ROOM, pen.widthOf(title, type) + 60);
  pen.fill(pen.box(INSET, top + 50, ROOM, 4, 0), RED);
  pen.fill(pen.box(INSET, top, width, 54, 0), RED);
  pen.write(title, INSET + 16, top + 7, width - 32, { ...type, isCentred: true });
  return top + 80;
}

/** @type {(pen: Pen, section: Section, top: number) => number} */
function drawSection(pen, { title, entries }, top) {
  let y = drawTab(pen, title, top);
  for (const row of inRows(entries, 2)) {
    const room = entries.length > 1 ? COLUMN : ROOM;
    const ends = row.map((each, at) => drawEntry(pen, each, INSET + at * (room + GAP), y, room));
    y = Math.max(...ends) + 26;
  }
  return y + 10;
}

/** @type {(pen: Pen, recap: Recap, top: number) => number} */
function drawGuestPairs(pen, recap, top) {
  const { title, pairs, more } = guestPairs(recap);
  const width = (ROOM - 2 * GAP) / 3;
  let y = drawTab(pen, title, top);
  for (const row of inRows(pairs, 3)) {
    const ends = row.map(({ words, by }, at) => {
      const x = INSET + at * (width + GAP);
      let end = y;
      words.forEach((word, place) => {
        const type = { ...TYPE.name, size: 34, colour: place ? TYPE.label.colour : INK };
        end = pen.write(word, x + 20, end, width - 20, type);
      });
      end = pen.write(by, x + 20, end + 2, width - 20, TYPE.detail);
      pen.fill(pen.box(x, y + 4, 6, end - y - 4, 0), RED);
      return end;
    });
    y = Math.max(...ends) + 26;
  }
  return (more ? pen.write(more, INSET, y, ROOM, TYPE.name) : y) + 10;
}

/** @type {(pen: Pen, entry: Entry, x: number, y: number, room: number) => number} */
function drawEntry(pen, { title, people, detail, mood }, x, y, room) {
  pen.fill(pen.box(x + 2, y + 4, PHOTO, PHOTO, 0), "#0003");
  pen.fill(pen.box(x, y, PHOTO, PHOTO, 0), WHITE);
  pen.fill(pen.box(x + 6, y + 6, PHOTO - 12, PHOTO - 12, 0), "#2f3d63");
  drawPortraits(pen, people, mood, x + 6, y + 6, PHOTO - 12);
  const [left, width] = [x + PHOTO + 20, room - PHOTO - 20];
  let end = pen.write(title, left, y, width, TYPE.label);
  end = pen.write(namesIn(people), left, end, width, TYPE.name);
  return Math.max(y + PHOTO, pen.write(detail, left, end + 2, width, TYPE.detail));
}

/** @type {(pen: Pen, people: People, mood: Mood, x: number, y: number, room: number) => void} */
function drawPortraits(pen, { faces }, mood, x, y, room) {
  const rows = inRows(faces.slice(0, 4), 2);
  const size = room / rows[0].length;
  rows.forEach((row, down) => {
    const [left, top] = [x + (room - row.length * size) / 2, y + (room - rows.length * size) / 2];
    row.forEach((face, at) =>
      pen.draw(character(face, mood), left + at * size, top + down * size, size),
    );
  });
}

/** @type {<Item>(items: Item[], across: number) => Item[][]} */
const inRows = (items, across) =>
  Array.from({ length: Math.ceil(items.length / across) }, (_, row) =>
    items.slice(row * across, (row + 1) * across),
  );
