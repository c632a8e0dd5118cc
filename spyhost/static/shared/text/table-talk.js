// What was said in a discussion. A table that talks aloud never fetches these sentences.

import { findPlayer } from "../table.js";
import { t } from "./text.js";

/** @import {Remark} from "../wire.js" */

/** @param {Omit<Remark, "player">} remark A ready line is in the reader's own language. */
export function remarkText({ text, line, target, clue, wording }) {
  if (!line) return text;
  const name = findPlayer(target)?.name;
  // Whoever it is about may have left, and the table's wording still has their name.
  if (clue)
    return target && !name ? text : t(`line.${line}.${wording}`, { name: name ?? "", clue });
  return name ? t(`line.${line}.to`, { name }) : t(`line.${line}`);
}
