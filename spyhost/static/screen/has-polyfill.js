// In place of `:has()`, which a TV's browser lacks: classes that say what an element contains.

/** Each class, and the selector that something inside the element must match. */
const HAS = {
  "has-buttons": "footer > button + button",
  "has-columns": ".score-sheet, .codes",
  "has-crowd": "[data-crowded]",
  "has-crowded-evidence": ".evidence-heading[data-crowded]",
  "has-crowded-seats": ".seats[data-crowded]",
  "has-lesson": ".lesson",
  "has-quicker-ways": ".quicker",
  "has-season": ".season",
  "has-settings": ".settings",
  "has-waiting-guests": "header .waiting-guests",
};

export function addHasClasses() {
  for (const element of document.querySelectorAll(".page, main, footer, dialog")) {
    for (const [name, inside] of Object.entries(HAS)) {
      element.classList.toggle(name, !!element.querySelector(inside));
    }
  }
}
