// The class's lobby: who is in, and who is missing.

import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { everyPupil } from "../whole-class.js";
import { boardSize } from "./measures.js";
import { pupilTag } from "./pupils.js";

/** @import {Markup} from "../../../shared/types.js" */

const LEAST_ROW_REM = 2.9;
const MOST_ROW_REM = 4.2;
const LEAST_COLUMN_REM = 7.4;
const ROWS_FOR_A_COLUMN = 4; // how much wider than high a tag is best

/** @returns {Markup} A class that is too large for the board scrolls, with the missing first. */
export function roll() {
  const pupils = everyPupil();
  if (!pupils.length) return h("p.chalk-note", null, t("teacher.code_names_hint"));
  const { width, height } = boardSize("lobby");
  const best = Math.round(Math.sqrt((pupils.length * width) / height / ROWS_FOR_A_COLUMN));
  const needed = Math.ceil(pupils.length / Math.floor(height / LEAST_ROW_REM));
  const columns = Math.min(Math.max(2, best, needed), Math.floor(width / LEAST_COLUMN_REM));
  const row = Math.min(MOST_ROW_REM, height / Math.ceil(pupils.length / columns));
  const scrolls = row < LEAST_ROW_REM;
  if (scrolls) pupils.sort((a, b) => Number(!!a.place) - Number(!!b.place));
  const style = {
    "--columns": columns,
    "--column": `${width / columns}rem`,
    "--row": `${Math.max(row, LEAST_ROW_REM)}rem`,
  };
  const props = { style, tabindex: scrolls && 0, "aria-label": t("teacher.pupils") };
  return h("ul.roll", props, pupils.map(pupilTag));
}
