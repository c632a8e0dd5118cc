// Choosing the class: a register that is pasted, one that is kept from before, or code names.

import { chip } from "../../../controls/inputs.js";
import { limits } from "../../../controls/limits.js";
import { t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h, redraw } from "../../../shared/ui/dom.js";
import { field } from "../../../shared/ui/forms.js";
import { confirm, toast } from "../../../shared/ui/overlays.js";
import { namesIn, newcomers } from "./reading.js";
import {
  eraseEveryRegister,
  isAnythingKept,
  keptRegisters,
  nameOfTheClass,
  replaceRegister,
} from "./registers.js";

/** @import {Markup} from "../../../shared/types.js" */
/**
 * @typedef {object} Draft A class as it is being edited.
 * @property {number} id
 * @property {string|null} keptAs Its name in this browser.
 * @property {string} name
 * @property {string} text
 * @property {string[]} pupils What was understood of the text.
 * @property {boolean} [isEdited]
 */

const LONGEST_CLASS_NAME = 24;
const LARGEST_FILE_BYTES = 2 ** 20;

/** @type {Draft[]} The last is for a new class. */
let drafts = [];
/** @type {Draft|null} Null is code names. */
let chosen = null;
/** @type {Draft|undefined} */
let inUse;
let lastId = 0;

/** @type {(keptAs: string|null, pupils: string[]) => Draft} */
const draftOf = (keptAs, pupils) => ({
  id: ++lastId,
  keptAs,
  name: keptAs ?? "",
  text: pupils.map((name) => `${name}\n`).join(""),
  pupils,
});

/**
 * What was typed and never used is still there the next time.
 * @param {string[]} names The register that is in use.
 * @param {boolean} hasCodeNames
 */
export function beginChoosing(names, hasCodeNames) {
  if (drafts.some(({ isEdited }) => isEdited)) return;
  const kept = keptRegisters().map(({ name, pupils }) => draftOf(name, pupils));
  const className = nameOfTheClass(names);
  inUse = kept.find(({ keptAs }) => keptAs === className);
  const blank = draftOf(null, inUse ? [] : names);
  if (names.length) inUse ??= blank;
  drafts = [...kept, blank];
  chosen = inUse ?? (hasCodeNames ? null : blank);
}

export const chosenPupils = () => chosen?.pupils ?? [];
export const isAnotherClass = () => !!inUse && chosen !== inUse && chosenPupils().length > 0;

/** @returns {string|false} Why the chosen class cannot be used. */
export function problemWithTheClass() {
  if (chosenPupils().length > limits.max_pupils)
    return t("teacher.too_many", { n: limits.max_pupils });
  if (chosenPupils().some((name) => [...name].length > limits.max_full_name))
    return t("teacher.too_long");
  return !!chosen?.text.trim() && !chosen.pupils.length && t("teacher.no_names");
}

export function keepTheClasses() {
  for (const draft of drafts.filter(({ isEdited, pupils }) => isEdited && pupils.length)) {
    const name = unusedName(draft);
    replaceRegister(draft.keptAs, { name, pupils: draft.pupils });
    draft.keptAs = draft.name = name;
  }
  for (const draft of drafts) draft.isEdited = false;
}

/** @param {Draft} draft */
function unusedName({ name, keptAs }) {
  const taken = keptRegisters().flatMap((each) => (each.name === keptAs ? [] : each.name));
  const wanted = name.trim();
  /** @param {number} n */
  const numbered = (n) =>
    !wanted ? t("teacher.class_n", { n }) : n > 1 ? `${wanted} ${n}` : wanted;
  let n = 1;
  while (taken.includes(numbered(n))) n++;
  return numbered(n);
}

/** @type {(draft: Draft, changes: Partial<Draft>) => void} */
function edit(draft, changes) {
  Object.assign(draft, changes, { isEdited: true });
  if (changes.text !== undefined) draft.pupils = namesIn(changes.text);
  redraw();
}

/** @type {(draft: Draft, pasted: string) => void} Only the newcomers are added, a name to a line. */
function addNames(draft, pasted) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("register"));
  const known = namesIn(box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd));
  const names = namesIn(pasted);
  if (!names.length) return toast(t("teacher.no_names"));
  box.value = [...known, ...newcomers(names, known)].map((name) => `${name}\n`).join("");
  edit(draft, { text: box.value });
}

/** @type {(draft: Draft, event: DragEvent) => Promise<void>} */
async function takeTheDrop(draft, event) {
  event.preventDefault();
  event.stopPropagation();
  const file = event.dataTransfer?.files[0];
  if (!file) return addNames(draft, event.dataTransfer?.getData("text/plain") ?? "");
  const text = file.size < LARGEST_FILE_BYTES && (await file.text().catch(() => ""));
  if (text && !/[\0\ufffd]/.test(text)) addNames(draft, text);
  else toast(t("teacher.paste_the_file"));
}

/** @param {Draft|null} draft Null erases them all. */
async function erase(draft) {
  const question = () =>
    draft
      ? t("teacher.erase_question", { name: draft.keptAs ?? "" })
      : t("teacher.erase_all_question");
  if (!(await confirm(t("teacher.erase"), question))) return;
  if (draft) replaceRegister(draft.keptAs, null);
  else eraseEveryRegister();
  drafts = drafts.filter((each) => each.keptAs === null || (draft && each !== draft));
  chosen = drafts[drafts.length - 1];
  redraw();
}

/** @param {Draft|null} draft */
function classChip(draft) {
  const label = draft ? (draft.keptAs ?? t("teacher.new_class")) : t("teacher.code_names");
  return chip(h("bdi", null, label), draft === chosen, () => {
    chosen = draft;
    redraw();
  });
}

/** @returns {Markup} */
export const classChoice = () => [
  h("div.chips", null, [...drafts, null].map(classChip)),
  chosen ? editor(chosen) : h("p.code-names", null, t("teacher.code_names_hint")),
  h(
    "div.bar.kept-here",
    null,
    h("p.hint", null, t("teacher.kept_here")),
    !!chosen?.keptAs && button({ label: t("teacher.erase"), run: () => erase(chosen) }, ".link"),
    isAnythingKept() && button({ label: t("teacher.erase_all"), run: () => erase(null) }, ".link"),
  ),
];

/** @param {Draft} draft What is pasted or dropped here must not be taken for a list of words. */
function editor(draft) {
  /** @param {ClipboardEvent} event Part of a line is pasted as usual. */
  function onpaste(event) {
    event.stopPropagation();
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!(event.target instanceof HTMLTextAreaElement) || !/[\n\r\t,;，、،]/.test(pasted)) return;
    event.preventDefault();
    addNames(draft, pasted);
  }
  const box = h(
    "textarea",
    {
      id: "register",
      "aria-label": t("teacher.register"),
      placeholder: t("teacher.register_hint"),
      spellcheck: "false",
      autofocus: true,
      oninput: ({ target }) => edit(draft, { text: target.value }),
    },
    draft.text,
  );
  const name = field(t("teacher.class_name"), {
    value: draft.name,
    placeholder: unusedName(draft),
    maxlength: LONGEST_CLASS_NAME,
    oninput: ({ target }) => edit(draft, { name: target.value }),
  });
  const ondrop = (/** @type {DragEvent} */ event) => takeTheDrop(draft, event);
  return h("div.register", { key: draft.id, onpaste, ondrop }, box, understood(draft), name);
}

/** @param {Draft} draft */
function understood({ pupils }) {
  const problem = problemWithTheClass();
  const count = t("teacher.pupil_count", { n: pupils.length });
  const names = pupils
    .slice(0, limits.max_pupils)
    .map((name) => h("li", null, h("bdi", null, name)));
  return h(
    "div.understood",
    { "data-empty": !pupils.length && !problem },
    h(problem ? "p.banner" : "b", { role: "status" }, problem || count),
    names.length > 0 && h("ol", { tabindex: 0, "aria-label": count }, names),
  );
}
