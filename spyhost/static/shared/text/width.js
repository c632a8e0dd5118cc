// How wide text is.

const context = document.createElement("canvas").getContext("2d");

/** @param {string} text Its width in ems when bold, with a little to spare. */
export function ems(text) {
  if (!context) return text.length;
  context.font = "800 100px system-ui,sans-serif";
  return context.measureText(text).width / 95;
}
