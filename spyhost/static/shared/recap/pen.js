// Drawing on a canvas. `x` is measured from the side that the reader's language starts on.

/** @import {Markup, Props, Tag} from "../types.js" */
/**
 * @typedef {object} Type
 * @property {number} size
 * @property {string} colour
 * @property {number} [smallest] It shrinks this far to stay on one line, and then wraps.
 * @property {number} [weight]
 * @property {boolean} [isLabel] Typed, in capitals.
 * @property {boolean} [isCentred]
 * @property {string} [shadow]
 */

const LINE_HEIGHT = 1.25;
// Chinese and Japanese break after any character, but not before a closing mark.
const PIECES = /[\u3040-\u9fff][、。，！？：；）」』”ー]*|[^\s\u3040-\u9fff]+\s*|\s+/gu;

/** @param {CanvasRenderingContext2D} context */
export function penFor(context) {
  const root = document.documentElement;
  const isMirrored = root.dir === "rtl";
  const typed = getComputedStyle(root).getPropertyValue("--typed");
  /** @type {(x: number, width: number) => number} */
  const leftOf = (x, width) => (isMirrored ? context.canvas.width - x - width : x);

  /** @type {(type: Type, size: number) => void} */
  function useFont(type, size) {
    // In a monospaced font, Arabic's letters would come apart.
    const family = type.isLabel && !isMirrored ? typed : "system-ui, sans-serif";
    context.font = `${type.weight ?? 800} ${size}px ${family}`;
  }

  /** @type {(text: string, type: Type) => number} */
  function widthOf(text, type) {
    useFont(type, type.size);
    return context.measureText(text).width;
  }

  /** @type {(text: string, x: number, y: number, width: number, type: Type) => number} Its end. */
  function write(text, x, y, width, type) {
    const shown = type.isLabel ? text.toLocaleUpperCase(root.lang) : text;
    const fitting = Math.floor((type.size * width) / widthOf(shown, type));
    const size = Math.min(type.size, Math.max(type.smallest ?? type.size, fitting));
    useFont(type, size);
    const lines = wrapped(shown, (line) => context.measureText(line).width <= width);
    const anchor = leftOf(type.isCentred ? x + width / 2 : x, 0);
    context.direction = isMirrored ? "rtl" : "ltr";
    context.textAlign = type.isCentred ? "center" : isMirrored ? "right" : "left";
    // A single word that is still too wide is squeezed.
    lines.forEach((line, index) => {
      const baseline = y + size * (index * LINE_HEIGHT + 1);
      context.fillStyle = type.shadow ?? "transparent";
      context.fillText(line, anchor + size / 16, baseline + size / 16, width);
      context.fillStyle = type.colour;
      context.fillText(line, anchor, baseline, width);
    });
    return y + lines.length * size * LINE_HEIGHT;
  }

  /** @type {(x: number, y: number, width: number, height: number, radius: number) => Path2D} */
  function box(x, y, width, height, radius) {
    const [across, down] = [width - 2 * radius, height - 2 * radius];
    /** @type {(dx: number, dy: number) => string} */
    const corner = (dx, dy) => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
    const sides = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}`;
    return new Path2D(`M${leftOf(x, width) + radius} ${y}${sides}v${-down}${corner(1, -1)}z`);
  }

  /** @type {(path: Path2D, style: string|CanvasGradient) => void} */
  function fill(path, style) {
    context.fillStyle = style;
    context.fill(path);
  }

  /** @type {(svg: Markup, x: number, y: number, width: number) => void} */
  function draw(svg, x, y, width) {
    const { viewBox } = /** @type {Tag} */ (svg).props;
    const [left, top, across] = `${viewBox}`.split(" ").map(Number);
    context.save();
    context.translate(leftOf(x, width), y);
    context.scale(width / across, width / across);
    context.translate(-left, -top);
    drawShapes(context, svg, {});
    context.restore();
  }

  return { context, widthOf, write, box, fill, draw };
}

/** @type {(text: string, fits: (line: string) => boolean) => string[]} */
function wrapped(text, fits) {
  const lines = [""];
  for (const piece of text.match(PIECES) ?? []) {
    const longer = lines[lines.length - 1] + piece;
    if (longer === piece || fits(longer.trim())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/**
 * The paths and groups of our own art. As an image, it would have to be loaded first.
 * @type {(context: CanvasRenderingContext2D, markup: Markup, inherited: Props) => void}
 */
function drawShapes(context, markup, inherited) {
  if (Array.isArray(markup)) return markup.forEach((each) => drawShapes(context, each, inherited));
  if (!markup || typeof markup !== "object") return;
  const props = { ...inherited, ...markup.props };
  context.save();
  transform(context, `${markup.props.transform ?? ""}`);
  if (markup.props.d) drawPath(context, props);
  drawShapes(context, markup.children, props);
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, props: Props) => void} */
function drawPath(context, { d, fill = "#000", stroke = "none", ...props }) {
  const path = new Path2D(`${d}`);
  Object.assign(context, {
    fillStyle: fill === "none" ? "transparent" : fill,
    strokeStyle: stroke === "none" ? "transparent" : stroke,
    lineWidth: props["stroke-width"] ?? 1,
    lineCap: props["stroke-linecap"] ?? "butt",
    lineJoin: props["stroke-linejoin"] ?? "miter",
  });
  context.fill(path, props["fill-rule"] === "evenodd" ? "evenodd" : "nonzero");
  context.stroke(path);
}

/** @type {(context: CanvasRenderingContext2D, steps: string) => void} */
function transform(context, steps) {
  for (const [, name, values] of steps.matchAll(/(\w+)\((.*?)\)/g)) {
    const [first, second] = values.split(" ").map(Number);
    if (name === "translate") context.translate(first, second);
    else if (name === "rotate") context.rotate((first * Math.PI) / 180);
    else context.scale(first, second ?? first);
  }
}
