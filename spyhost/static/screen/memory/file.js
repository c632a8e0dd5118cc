// The memory as one file, for a backup or for another laptop.

import { key } from "../../controls/key.js";
import { limits } from "../../controls/limits.js";
import { t } from "../../shared/text/text.js";
import { explain, toast } from "../../shared/ui/overlays.js";
import { askServer, give } from "./server.js";

/** @import {Action} from "../../shared/types.js" */

/** The laptop's own date, as in 2026-12-31. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((each) => `${each}`.padStart(2, "0")).join("-");
}

/** @type {(blob: Blob, name: string) => void} */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

const sayOffline = () => explain({ code: "offline" });

/** Resolves to true once the download has begun. */
async function saveTheFile() {
  download(await (await askServer("memory", key())).blob(), `spyhost-memory-${today()}.json`);
  return true;
}

/** @param {File} file One that is too large for a memory, such as a film, is not even read. */
async function open(file) {
  const fits = file.size <= limits.max_memory_megabytes * 2 ** 20;
  const text = fits && (await file.text().catch(() => ""));
  const outcome = text ? await give("memory?from=file", key(), text) : "not_a_memory";
  toast(t(`restart.file.${outcome}`));
}

function chooseAFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.onchange = () => input.files?.[0] && open(input.files[0]).catch(sayOffline);
  input.click();
}

/** @returns {Action} */
export const saveFileAction = () => ({
  label: t("restart.save_file"),
  run: () => saveTheFile().catch(sayOffline),
});

/** @returns {Action} */
export const openFileAction = () => ({ label: t("restart.open_file"), run: chooseAFile });
