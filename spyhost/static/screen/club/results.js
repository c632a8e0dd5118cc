// Downloading tonight's results as a spreadsheet.

import { key } from "../../controls/key.js";
import { t } from "../../shared/text/text.js";
import { explain } from "../../shared/ui/overlays.js";
import { download, today } from "../memory/file.js";
import { askServer } from "../memory/server.js";
import { summaries } from "../tables/summaries.js";

/** @import {Action, Maybe} from "../../shared/types.js" */

/** A plain link would not do, because the route takes the key as a header. */
export const downloadResults = () =>
  askServer("results.csv", key())
    .then(async (response) => download(await response.blob(), `spyhost-results-${today()}.csv`))
    .catch(() => explain({ code: "offline" }));

/** @returns {Maybe<Action>} Until a game has been finished, the file has only its header. */
export const resultsAction = () =>
  summaries.canRecap && { label: t("club.results"), run: downloadResults };
