// Sending what a person does to the server.

import { reconnect, request } from "./net/link.js";
import { table } from "./table.js";
import { explain } from "./ui/overlays.js";

/** @import {Move} from "./types.js" */
/** @import {Request} from "./wire.js" */

/** @param {Request} message Sends it, and shows why if it is refused. */
export async function act(message) {
  const reply = await request(message);
  if (reply.type === "error") explain(reply);
  return reply.type === "ok";
}

/** @param {Move} fields Like `act`, in answer to the view on screen. */
export async function move(fields) {
  const message = { ...fields, step: table.view?.step ?? 0 };
  const reply = await request(message);
  if (reply.type === "ok") return true;
  // Another tab has voted from a newer connection, so this move needs a still newer one.
  if (reply.code === "stale" && table.view?.step === message.step) {
    reconnect();
    return act(message);
  }
  explain(reply);
  return false;
}
