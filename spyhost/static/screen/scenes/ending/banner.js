// An ending's headline, as large as fits on one line.

import { headline } from "../../parts/blocks.js";
import { displayEms } from "../../typeface/fitting.js";

/** @type {(text: string, kind?: string) => import("../../../shared/types.js").Markup} */
export const banner = (text, kind = "") =>
  headline(text, `.banner-line${kind}`, { style: { "--ems": displayEms(text.toUpperCase()) } });
