import { h } from "../../../shared/ui/dom.js";

/** The multipliers are arbitrary. They scatter the pieces alike at every drawing. */
export function confetti() {
  const pieces = Array.from({ length: 28 }, (_, n) => {
    const style = { "--across": (n * 37) % 100, "--late": (n * 13) % 11, "--hue": n * 47 };
    return h("i", { style });
  });
  return h("div.confetti", { "aria-hidden": true }, pieces);
}
