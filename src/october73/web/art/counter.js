/** @import { Counter, Face } from "./types.js" */
import { measure } from "./lettering.js";
import { SANS } from "./palette.js";
import { stroke, svg } from "./svg.js";
import { drawUnitSymbol } from "./symbols.js";

/** The length of a counter's side, in the map's units. */
export const COUNTER = 66;

const CARD = { x: -33, y: -33, width: COUNTER, height: COUNTER, rx: 5 };
const BAND = "M-33-21v-7a5 5 0 0 1 5-5h56a5 5 0 0 1 5 5v7z";
const LIT_EDGE = "M-31.6 28v-56a3.6 3.6 0 0 1 3.6-3.6h56";
const SHADED_EDGE = "M31.6-28v56a3.6 3.6 0 0 1-3.6 3.6h-56";

/** @type {(count: number, pitch: number, mark: string) => string} */
const marks = (count, pitch, mark) =>
  Array.from({ length: count }, (_, i) => `M${(i - (count - 1) / 2) * pitch}-19.6${mark}`).join("");
const [BAR, CROSS] = ["v4.8", "m-2.4 0l4.8 4.8m0-4.8l-4.8 4.8"];

/** @type {Record<string, string>} */
const SIZE_MARKS = {
  company: marks(1, 4, BAR),
  battalion: marks(2, 4, BAR),
  regiment: marks(3, 4, BAR),
  brigade: marks(1, 6.5, CROSS),
  division: marks(2, 6.5, CROSS),
  army: marks(4, 6.5, CROSS),
};

/**
 * One face of a counter, centred on 0,0.
 * @param {Counter} counter
 * @param {Face} face
 * @returns {SVGGElement}
 */
export function drawCounter(counter, face) {
  const { ground, ink, band } = counter.colours;
  const element = svg(
    "g",
    { "font-family": SANS, "font-weight": "bold", "text-rendering": "geometricPrecision" },
    svg("rect", { ...CARD, x: CARD.x + 1.5, y: CARD.y + 2.5, "fill-opacity": 0.38 }),
    svg("rect", { ...CARD, fill: ground }),
  );
  if (face.reduced) {
    const top = face.factors ? 9 : 22;
    element.append(
      svg("rect", { ...CARD, fill: "#fff", "fill-opacity": 0.4 }),
      svg("path", { d: `M-33 ${top}H33V30.5H-33z`, fill: ink, "fill-opacity": 0.8 }),
    );
  }
  if (band) element.append(svg("path", { d: BAND, fill: band }));
  if (counter.size in SIZE_MARKS) element.append(stroke(SIZE_MARKS[counter.size], ink, 1.3));
  const stands = face.factors
    ? `translate(0 ${counter.size ? -3.5 : -6})`
    : "translate(0 2) scale(1.1)";
  element.append(
    stroke(LIT_EDGE, "#fff", 1.8, { "stroke-opacity": 0.6, "stroke-linecap": "round" }),
    stroke(SHADED_EDGE, "#000", 1.8, { "stroke-opacity": 0.25, "stroke-linecap": "round" }),
    svg("rect", { ...CARD, fill: "none", stroke: "#1d1810", "stroke-width": 1 }),
    ...heading(counter, band ? inkOn(band) : ink),
    svg("g", { transform: stands }, ...drawUnitSymbol(counter.symbol, ink)),
    factors(face.factors, face.reduced ? "#fff" : ink),
  );
  return element;
}

/**
 * Long factors are narrowed as much as they are shrunk, which keeps them tall enough to read.
 * @param {string} text
 * @param {string} colour
 */
function factors(text, colour) {
  const { width } = measure([text], { size: 25, colour, family: SANS, bold: true });
  const scale = Math.sqrt(Math.min(1, 59 / width));
  const transform = `translate(0 ${19.8 + 8.8 * scale}) scale(${scale} 1)`;
  const type = { "font-size": 25 * scale, "text-anchor": "middle", fill: colour };
  return svg("text", { ...type, transform }, text);
}

/**
 * The designation and formation along the top, made smaller if they would not fit.
 * @param {Counter} counter
 * @param {string} colour
 */
function heading({ designation, formation }, colour) {
  const type = { size: 10.5, colour, family: SANS, bold: true };
  const { width } = measure([`${designation}  ${formation}`.trim()], type);
  const line = { y: -22.8, "font-size": type.size * Math.min(1, 57 / width), fill: colour };
  if (!formation) return [svg("text", { ...line, "text-anchor": "middle" }, designation)];
  return [
    svg("text", { ...line, x: -28.5 }, designation),
    svg("text", { ...line, x: 28.5, "text-anchor": "end", "font-weight": "normal" }, formation),
  ];
}

/**
 * Black or white, whichever reads better on a colour.
 * @param {string} colour as #rrggbb
 */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map(
    (i) => (Number.parseInt(colour.slice(i, i + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
}
