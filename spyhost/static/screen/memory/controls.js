// What the host sees of the memory: what came back, what went wrong, its file, and Forget.

import { actIfSure } from "../../controls/dialogs.js";
import { key } from "../../controls/key.js";
import { table } from "../../shared/table.js";
import { listOf, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, painters } from "../../shared/ui/dom.js";
import { explain, toast } from "../../shared/ui/overlays.js";
import { party } from "../connection.js";
import { askServer, problems, restore, startSaving } from "./sync.js";

/** @import {Action, Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

const FILE_NAME = "spyhost-memory.json";

export function startMemory() {
  startSaving();
  let hasTold = false;
  // The lobby shows this warning in `memoryNote`. Anywhere else it needs a toast.
  painters.add(() => {
    if (hasTold || !problems.has("cannot_store") || !table.view) return;
    hasTold = true;
    if (table.view.phase !== "lobby" || party.showingAll) toast(t("memory.cannot_store"));
  });
}

async function saveAsAFile() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await askServer("memory", key())).blob());
  link.download = FILE_NAME;
  link.click();
}

/** @param {File} file */
async function load(file) {
  const outcome = await restore("memory?from=file", key(), (await file.text()) || " ");
  toast(t(`memory.file.${outcome}`));
}

function chooseAFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  input.onchange = () => input.files?.[0] && load(input.files[0]).catch(sayOffline);
  input.click();
}

const sayOffline = () => explain({ code: "offline" });

/** @returns {Action[]} */
export const memoryFileActions = () => [
  { label: t("memory.save_file"), run: () => saveAsAFile().catch(sayOffline) },
  { label: t("memory.load_file"), run: chooseAFile },
];

/** @returns {Action} */
export const forgetAction = (label = "forget_all") => ({
  label: t(label),
  run: () => actIfSure("forget", () => t("forget_question"), { type: "forget" }),
});

function whatCameBack() {
  if (!party.broughtBack) return [];
  const { settings, lists, played, no_room_for: leftOut = [] } = party.broughtBack;
  const things = [
    settings ? t("back.settings") : "",
    lists.length ? t("back.lists", { n: lists.length }) : "",
    played ? t("back.played", { n: played }) : "",
  ].filter(Boolean);
  return [
    things.length > 0 && t("brought_back", { things: listOf(things) }),
    leftOut.length > 0 && t("memory.no_room", { n: leftOut.length }),
  ];
}

/** @type {(view: View) => Markup} It goes at the first deal, except for a warning that nothing can be saved. */
export function memoryNote(view) {
  const isNews = view.game === 0;
  const told = [...problems].filter((problem) => isNews || problem === "cannot_store");
  const sentences = [
    ...(isNews ? whatCameBack() : []),
    ...told.map((problem) => t(`memory.${problem}`)),
  ].filter(Boolean);
  if (!sentences.length) return null;
  const forget = isNews && party.broughtBack && button(forgetAction("forget"), ".link");
  return h("div.bar.brought-back", null, h("p.hint.say", null, sentences.join(" ")), forget);
}
