// The wording of the server's remarks about people at the table.

import { player } from "../table.js";
import { t } from "./text.js";

/** @param {import("../wire.js").ClubRemark} remark */
export function remarkLine({ kind, players, count }) {
  const [name, other = ""] = players.map((id) => player(id).name);
  return t(`remark.${kind}`, { name, other, n: count });
}
