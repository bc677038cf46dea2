/** @import { Counter, Face } from "./types.js" */
import { measure } from "./lettering.js";
import { inkOn, SANS } from "./palette.js";
import { stroke, svg } from "./svg.js";
import { drawUnitSymbol } from "./symbols.js";

/** The length of a counter's side, in the map's units. */
export const COUNTER = 70;
export const CARD = { x: -35, y: -35, width: COUNTER, height: COUNTER, rx: 5 };

const BAND = "M-35-20.5v-9.5a5 5 0 0 1 5-5h60a5 5 0 0 1 5 5v9.5z";
const LIT_EDGE = "M-33.8 30v-60a3.8 3.8 0 0 1 3.8-3.8h60";
const SHADED_EDGE = "M33.8-30v60a3.8 3.8 0 0 1-3.8 3.8h-60";
const LINE = 63;

/** @type {(count: number, pitch: number, mark: string) => string} */
const marks = (count, pitch, mark) =>
  Array.from({ length: count }, (_, i) => `M${(i - (count - 1) / 2) * pitch}-19.2${mark}`).join("");
const [BAR, CROSS] = ["v5", "m-2.5 0l5 5m0-5l-5 5"];

/** @type {Record<string, string>} */
const SIZE_MARKS = {
  company: marks(1, 4.5, BAR),
  battalion: marks(2, 4.5, BAR),
  regiment: marks(3, 4.5, BAR),
  brigade: marks(1, 7, CROSS),
  division: marks(2, 7, CROSS),
  army: marks(4, 7, CROSS),
};

/**
 * One face of a counter, centred on 0,0. The weak side has a dark foot.
 * @param {Counter} counter
 * @param {Face} face
 * @returns {SVGGElement}
 */
export function drawCounter(counter, face) {
  const { ground, ink, band } = counter.colours;
  const element = svg(
    "g",
    {
      "font-family": SANS,
      "font-weight": "bold",
      "text-anchor": "middle",
      "text-rendering": "geometricPrecision",
    },
    svg("rect", { ...CARD, x: CARD.x + 1.5, y: CARD.y + 2.5, "fill-opacity": 0.38 }),
    svg("rect", { ...CARD, fill: ground }),
  );
  if (face.reduced) element.append(svg("path", { d: foot(face.factors ? 9.5 : 24), fill: ink }));
  if (band) element.append(svg("path", { d: BAND, fill: band }));
  if (counter.size in SIZE_MARKS) element.append(stroke(SIZE_MARKS[counter.size], ink, 1.6));
  const stands = face.factors
    ? `translate(0 ${counter.size ? -3.2 : -5.5})`
    : "translate(0 4) scale(1.15)";
  element.append(
    stroke(LIT_EDGE, "#fff", 1.5, { "stroke-opacity": 0.5, "stroke-linecap": "round" }),
    stroke(SHADED_EDGE, "#000", 1.5, { "stroke-opacity": 0.22, "stroke-linecap": "round" }),
    svg("rect", { ...CARD, fill: "none", stroke: "#1d1810", "stroke-width": 1 }),
    heading(counter, band ? inkOn(band) : ink),
    svg("g", { transform: stands }, ...drawUnitSymbol(counter.symbol, ink)),
    fitted([face.factors], 21, 26, face.reduced ? inkOn(ink) : ink),
  );
  if (face.allowance) {
    const beside = { x: 25.5, y: 2, "font-size": 13, "letter-spacing": -1, fill: ink };
    element.append(svg("text", beside, `${face.allowance}`));
  }
  return element;
}

/** @param {number} top */
const foot = (top) => `M-35 ${top}H35V30a5 5 0 0 1-5 5h-60a5 5 0 0 1-5-5z`;

/**
 * The designation and the formation. "2/14" of "14 Bde" is printed "2/14 Bde", and "14" "14 Bde".
 * @param {Counter} counter
 * @param {string} colour
 */
function heading({ designation, formation }, colour) {
  const [own, parent = own] = designation.split("/");
  const isNamed = !parent || formation.match(/^\d+|^\S+/)?.[0] === parent;
  const rest = isNamed ? formation.slice(parent.length) : formation && `\u2009·\u2009${formation}`;
  const parts = [designation, svg("tspan", { "font-weight": "normal" }, rest)];
  return fitted(parts, -27.4, 13.5, colour);
}

/**
 * A line of type that is narrowed more than it is shrunk, which keeps it tall enough to read.
 * @param {(string | SVGElement)[]} parts
 * @param {number} middle
 * @param {number} size
 * @param {string} colour
 */
function fitted(parts, middle, size, colour) {
  const line = svg("text", { "font-size": size, fill: colour, y: 0.355 * size }, ...parts);
  const { width } = measure([line.textContent], { size, colour, family: SANS, bold: true });
  const across = Math.min(1, LINE / width);
  line.setAttribute("transform", `matrix(${across} 0 0 ${across ** 0.35} 0 ${middle})`);
  return line;
}
