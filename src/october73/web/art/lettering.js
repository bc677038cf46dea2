/** @import { Lettering, Point } from "./types.js" */
import { PAPER, SERIF } from "./palette.js";
import { svg } from "./svg.js";

const LEADING = 1.02;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @type {(text: string, style: Lettering) => string} */
const cased = (text, style) => (style.capitals ? text.toUpperCase() : text);

/**
 * The room that lines of text take, in whichever font this browser chose.
 * @param {string[]} lines
 * @param {Lettering} style
 */
export function measure(lines, style) {
  const { size, family = SERIF, spacing = 0 } = style;
  ruler.font = `${style.italic ? "italic" : ""} ${style.bold ? "bold" : ""} ${size}px ${family}`;
  const widths = lines.map(
    (line) => ruler.measureText(cased(line, style)).width + spacing * size * (line.length - 1),
  );
  return { width: Math.max(...widths), height: lines.length * size * LEADING };
}

/**
 * Lines of text centred on a point.
 * @param {string[]} lines
 * @param {Point} middle
 * @param {Lettering} style
 */
export function letter(lines, middle, style) {
  const { size, family = SERIF, spacing = 0, halo = PAPER } = style;
  const spans = lines.map((line, i) => {
    // Spacing also follows the last letter, which would pull the line off centre.
    const x = middle.x + (spacing * size) / 2;
    const y = middle.y + size * (0.3 + LEADING * (i - (lines.length - 1) / 2));
    return svg("tspan", { x, y }, cased(line, style));
  });
  const type = {
    "font-family": family,
    "font-size": size,
    "font-weight": style.bold ? "bold" : "normal",
    "font-style": style.italic ? "italic" : "normal",
    "letter-spacing": spacing * size,
    "text-anchor": "middle",
    "text-rendering": "geometricPrecision",
    fill: style.colour,
  };
  const glow = {
    stroke: halo,
    "stroke-width": size / 4.2,
    "stroke-opacity": 0.94,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  };
  return svg("text", { ...type, ...glow }, ...spans);
}
