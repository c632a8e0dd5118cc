// In place of `:has()`, which a TV's browser lacks: classes that say what an element contains.

/** Each class, and the selector that something inside the element must match. */
const HAS = {
  "has-buttons": "footer > button + button",
  "has-columns": ".score-sheet, .report-sheet, .codes, .pupil-choice, .typed-texts",
  "has-crowd": "[data-crowded]",
  "has-crowded-benches": ".interrogation[data-crowd]",
  "has-crowded-evidence": ".evidence-heading[data-crowded]",
  "has-crowded-seats": ".seats[data-crowded], .blackboard",
  "has-lesson": ".lesson",
  "has-quicker-ways": ".quicker",
  "has-season": ".season",
  "has-waiting-guests": "header .waiting-guests",
};

/** @param {string} containers A selector. */
export function addHasClasses(containers) {
  for (const element of document.querySelectorAll(containers)) {
    for (const [name, inside] of Object.entries(HAS)) {
      element.classList.toggle(name, !!element.querySelector(inside));
    }
  }
}
