import { corners, straightPath } from "./geometry.js";
import { HEXSIDE_STYLES } from "./hexsides.js";
import { letter } from "./lettering.js";
import { LINE_STYLES } from "./lines.js";
import { GROUND, SEPIA } from "./palette.js";
import { PLACE_STYLES } from "./places.js";
import { stroke, svg } from "./svg.js";
import { patch } from "./terrain.js";

const ORIGIN = { x: 0, y: 0 };

/**
 * A sample hex for a legend. Size it with CSS.
 * @param {string} look a terrain look or cover, or a kind of hexside, line or place
 * @returns {SVGSVGElement}
 */
export function swatch(look) {
  const hex = `${straightPath(corners(ORIGIN))}Z`;
  const ground = look in GROUND ? /** @type {keyof typeof GROUND} */ (look) : "plain";
  return svg(
    "svg",
    { viewBox: "-62 -58 124 116", width: 36, height: 34, "aria-hidden": "true" },
    patch(look === "pass" || look === "peak" ? "hill" : ground, hex),
    stroke(hex, SEPIA, 2, { "stroke-opacity": 0.6 }),
    ...feature(look),
  );
}

/** @param {SVGElement[]} marks */
const enlarged = (marks) => svg("g", { transform: "scale(2)" }, ...marks);

/** @param {string} kind */
function feature(kind) {
  if (kind in HEXSIDE_STYLES) return HEXSIDE_STYLES[kind]("M29-50L54 0L29 50");
  if (kind in LINE_STYLES) return [enlarged(LINE_STYLES[kind].draw("M-21 12C-5 10 5-10 21-12"))];
  if (kind in PLACE_STYLES) {
    const { ground, symbol } = PLACE_STYLES[kind];
    return ground ? [...ground(), ...symbol(0)] : [enlarged(symbol(0))];
  }
  return kind in GROUND ? [] : [letter(["Aa"], ORIGIN, { size: 48, colour: SEPIA })];
}
