/** @import { Point } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, centre, distance, HEX, pair, straightPath } from "./geometry.js";
import { chains, sidesWhere } from "./outlines.js";
import { DEEP_BLUE } from "./palette.js";
import { reference, stroke, svg } from "./svg.js";

const CHANNEL = "#5aa5cc";

/** @type {Record<string, (d: string) => SVGElement[]>} */
export const HEXSIDE_STYLES = {
  canal: (d) => [stroke(d, "#fbf6e6", 22), stroke(d, DEEP_BLUE, 15), stroke(d, CHANNEL, 10.5)],
};

/**
 * Canals and other features that run between hexes. Print them under the water, and their
 * `mouths` over it to open the shore.
 * @param {Sheet} sheet
 * @returns {{element: SVGGElement, mouths: SVGGElement, course: Point[]}} with points along them
 */
export function drawHexsides(sheet) {
  const element = svg("g", { "stroke-linecap": "round", "stroke-linejoin": "round" });
  const mouths = svg("g");
  const course = [];
  for (const [kind, style] of Object.entries(HEXSIDE_STYLES)) {
    const sides = sheet.map.hexsides
      .filter((side) => side.kind === kind)
      .flatMap(({ between: [a, b] }) => sidesWhere(sheet, [sheet.hex(a)], (_, to) => to?.id === b));
    const reaches = chains(sides).map((chain) => {
      const ends = [chain[0], chain[chain.length - 1]].map((end) => outflow(sheet, end));
      mouths.append(...ends.filter((end) => end.length).flatMap(mouth));
      return [...ends[0].slice(1), ...chain, ...ends[1].slice(1)];
    });
    element.append(...style(reaches.map(roundedPath).join("")));
    course.push(...sides.flatMap(([a, b]) => [a, between(a, b), b]));
  }
  return { element, mouths, course };
}

/**
 * The way from a corner out into the water that it touches, if any. The drawn shore cuts corners.
 * @param {Sheet} sheet
 * @param {Point} corner
 */
function outflow(sheet, corner) {
  const water = sheet.map.hexes.find(
    (hex) => hex.look === "water" && distance(centre(hex), corner) < 0.6 * HEX,
  );
  return water ? [corner, between(corner, centre(water), 0.6)] : [];
}

/**
 * A channel that fades as it leaves the shore.
 * @param {Point[]} outflow
 */
function mouth([from, to]) {
  const fade = svg(
    "linearGradient",
    { gradientUnits: "userSpaceOnUse", x1: from.x, y1: from.y, x2: to.x, y2: to.y },
    svg("stop", { offset: 0.4, "stop-color": CHANNEL }),
    svg("stop", { offset: 1, "stop-color": CHANNEL, "stop-opacity": 0 }),
  );
  return [
    fade,
    stroke(straightPath([from, to]), reference(fade), 10.5, { "stroke-linecap": "round" }),
  ];
}

/**
 * Path data that keeps to the hexsides and only eases the corners.
 * @param {Point[]} points
 */
function roundedPath(points) {
  const bends = points.slice(1, -1).map((corner, i) => {
    const [from, to] = [points[i], points[i + 2]].map((end) => between(corner, end, 0.24));
    return `L${pair(from)}Q${pair(corner)} ${pair(to)}`;
  });
  return `M${pair(points[0])}${bends.join("")}L${pair(points[points.length - 1])}`;
}
