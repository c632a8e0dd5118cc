// Classes that tell the style sheets what an element holds. A TV's browser has no `:has()`.

/** By class, what must be inside. */
const CONTENTS = {
  "has-buttons": "footer > button + button",
  "has-columns": ".lists, .evening, .codes",
  "has-crowd": "[data-crowded]",
  "has-crowded-board": ".board[data-crowded]",
  "has-crowded-recap": ".recap + [data-crowded]",
  "has-crowded-roster": ".roster[data-crowded]",
  "has-crowded-seats": ".seats[data-crowded]",
  "has-lesson": ".lesson",
  "has-line-up": "[data-line-up]",
  "has-many-twists": ".twists[data-many]",
  "has-notes": ".extras, .brought-back",
  "has-podium": ".podium",
  "has-rows": ".roster:not([data-line-up])",
  "has-ten-totals": ".totals li:nth-child(10)",
  "has-three-winners": "[data-won] ~ [data-won] ~ [data-won]",
};

export function markContents() {
  for (const element of document.querySelectorAll(".page, main, footer, dialog, .evening > *")) {
    for (const [name, inside] of Object.entries(CONTENTS)) {
      element.classList.toggle(name, !!element.querySelector(inside));
    }
  }
}
