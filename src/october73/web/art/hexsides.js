/** @import { Point } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, HEX, pair, straightPath } from "./geometry.js";
import { chains, sidesWhere } from "./outlines.js";
import { BLUE, DEEP_BLUE, INK, PAPER } from "./palette.js";
import { ROUND, stroke, svg } from "./svg.js";
import { CHANNEL, canal, flowOut } from "./waterways.js";

/**
 * @typedef {object} HexsideStyle
 * @property {(d: string, sides: Point[][]) => SVGElement[]} draw each side runs clockwise round
 *   the hex that it is listed from
 * @property {number} [channel] the width of its water, if it flows into lakes and seas
 * @property {boolean} [overRoads]
 * @property {string} [on] the kind of side that it always lies on
 */

const VIOLET = "#6d3f8f";

/** @type {(pattern: string) => Record<string, string>} */
const dashed = (pattern) => ({ "stroke-dasharray": pattern, "stroke-linecap": "butt" });

/**
 * From the lowest printed to the highest.
 * @type {Record<string, HexsideStyle>}
 */
export const HEXSIDE_STYLES = {
  border: {
    draw: (d) => [
      stroke(d, "#b0607a", 20, { "stroke-opacity": 0.3 }),
      stroke(d, PAPER, 8, { "stroke-opacity": 0.55 }),
      stroke(d, INK, 3, dashed("18 6 3 6")),
    ],
  },
  escarpment: {
    draw: (d, sides) => [
      stroke(d, "#54381c", 3.5),
      svg("path", { d: sides.map(hachures).join(""), fill: "#54381c" }),
    ],
  },
  lava: {
    draw: (d) => [
      stroke(d, "#55504e", 16),
      stroke(d, "#918b87", 12),
      stroke(d, "#4a4543", 5, { "stroke-dasharray": "0 9 1 12" }),
    ],
  },
  wadi: {
    draw: (d) => [
      stroke(d, "#a99a62", 12, { "stroke-opacity": 0.55 }),
      stroke(d, "#e9efdc", 7),
      stroke(d, "#3f88a8", 3, { "stroke-dasharray": "13 7" }),
    ],
  },
  river: { draw: (d) => [stroke(d, DEEP_BLUE, 10.5), stroke(d, CHANNEL, 7)], channel: 7 },
  red: { draw: (d) => [stroke(d, "#c9402b", 32)], on: "canal" },
  canal: { draw: canal, channel: 10.5 },
  ditch: {
    draw: (d) => [
      stroke(d, PAPER, 17, { "stroke-opacity": 0.7 }),
      stroke(d, "#5a2f12", 12),
      stroke(d, "#c58a4a", 6.5, dashed("6 3")),
    ],
  },
  "ceasefire line": { draw: (d) => boundary(d, VIOLET, "14 7") },
  "set-up line": { draw: (d) => boundary(d, VIOLET, "none") },
  boundary: { draw: (d) => boundary(d, BLUE, "14 7") },
  "fortified line": { draw: (d) => [stroke(d, INK, 12, dashed("5 7")), stroke(d, INK, 5)] },
  bridge: {
    draw: (_, sides) => {
      const d = sides.map(parapets).join("");
      return [stroke(d, PAPER, 7), stroke(d, INK, 3.5)];
    },
    overRoads: true,
    on: "river",
  },
};

/** @type {(d: string, colour: string, pattern: string) => SVGElement[]} */
const boundary = (d, colour, pattern) => [
  stroke(d, PAPER, 10, { "stroke-opacity": 0.75 }),
  stroke(d, colour, 5.5, dashed(pattern)),
];

/**
 * A point measured in lengths of a side: along it, then out from its hex.
 * @type {(side: Point[], along: number, out: number) => Point}
 */
function off([from, to], along, out) {
  const { x, y } = between(from, to, along);
  return { x: x + (to.y - from.y) * out, y: y - (to.x - from.x) * out };
}

/**
 * Wedges that point downhill.
 * @param {Point[]} side
 */
function hachures(side) {
  return [0.14, 0.32, 0.5, 0.68, 0.86]
    .map((at, i) => [
      off(side, at - 0.055, 0),
      off(side, at, i % 2 ? 0.3 : 0.19),
      off(side, at + 0.055, 0),
    ])
    .map((wedge) => `${straightPath(wedge)}Z`)
    .join("");
}

/** @param {Point[]} side */
function parapets(side) {
  return [-1, 1]
    .map((way) =>
      [-0.34, -0.22, 0.22, 0.34].map((out, i) => off(side, 0.5 + way * (i % 3 ? 0.17 : 0.29), out)),
    )
    .map(straightPath)
    .join("");
}

/**
 * Features that run between hexes, as layers to print under the water, over it and over the roads.
 * @param {Sheet} sheet
 */
export function drawHexsides(sheet) {
  const [underWater, mouths, overRoads] = [0, 1, 2].map(() => svg("g", ROUND));
  /** @type {Point[]} */
  const course = [];
  for (const [kind, style] of Object.entries(HEXSIDE_STYLES)) {
    const sides = sheet.map.hexsides
      .filter((side) => side.kind === kind)
      .flatMap(({ between: [a, b] }) => sidesWhere(sheet, [sheet.hex(a)], (_, to) => to?.id === b));
    if (!sides.length) continue;
    const reaches = chains(sides).map((chain) => {
      if (!style.channel) return chain;
      const flow = flowOut(sheet, chain, 0.6 * HEX, style.channel);
      mouths.append(...flow.mouths);
      return flow.points;
    });
    const layer = style.overRoads ? overRoads : underWater;
    layer.append(...style.draw(reaches.map(roundedPath).join(""), sides));
    course.push(...sides.flatMap(([a, b]) => [a, between(a, b), b]));
  }
  return { underWater, mouths, overRoads, course };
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
