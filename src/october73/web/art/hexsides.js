/** @import { Point } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, centre, distance, HEX, pair } from "./geometry.js";
import { chains, sidesWhere } from "./outlines.js";
import { DEEP_BLUE } from "./palette.js";
import { stroke, svg } from "./svg.js";

/** @type {Record<string, (d: string) => SVGElement[]>} */
export const HEXSIDE_STYLES = {
  canal: (d) => [stroke(d, DEEP_BLUE, 16), stroke(d, "#4f9fcb", 11), stroke(d, "#86c3e0", 3.5)],
};

/**
 * Canals and other features that run between hexes.
 * @param {Sheet} sheet
 * @returns {{element: SVGGElement, course: Point[]}} with points along them, for labels to avoid
 */
export function drawHexsides(sheet) {
  const element = svg("g", { "stroke-linecap": "round", "stroke-linejoin": "round" });
  const course = [];
  for (const [kind, style] of Object.entries(HEXSIDE_STYLES)) {
    const sides = sheet.map.hexsides
      .filter((side) => side.kind === kind)
      .flatMap(({ between: [a, b] }) => sidesWhere(sheet, [sheet.hex(a)], (_, to) => to?.id === b));
    const reaches = chains(sides).map((chain) => [
      ...mouth(sheet, chain[0]),
      ...chain,
      ...mouth(sheet, chain[chain.length - 1]),
    ]);
    element.append(...style(reaches.map(roundedPath).join("")));
    course.push(...sides.flatMap(([a, b]) => [a, between(a, b), b]));
  }
  return { element, course };
}

/**
 * A point just offshore of a corner that touches water. The drawn shore cuts that corner.
 * @param {Sheet} sheet
 * @param {Point} corner
 */
function mouth(sheet, corner) {
  return sheet.map.hexes
    .filter((hex) => hex.look === "water" && distance(centre(hex), corner) < 0.6 * HEX)
    .map((water) => between(corner, centre(water), 0.25));
}

/**
 * Path data that keeps to the hexsides and only eases the corners.
 * @param {Point[]} points
 */
function roundedPath(points) {
  const bends = points.slice(1, -1).map((corner, i) => {
    const [from, to] = [points[i], points[i + 2]].map((end) => between(corner, end, 0.42));
    return `L${pair(from)}Q${pair(corner)} ${pair(to)}`;
  });
  return `M${pair(points[0])}${bends.join("")}L${pair(points[points.length - 1])}`;
}
