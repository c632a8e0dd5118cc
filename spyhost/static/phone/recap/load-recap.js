import { table } from "../../shared/table.js";
import { lazy } from "../lazy.js";

const part = lazy("phone/recap/recap", () => import("./recap.js"));

/** The recap, if the view has one or this tab has kept one. */
export const recapScreen = () => (table.view?.recap || history.state?.recap) && part()?.screen();
