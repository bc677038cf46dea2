/** @import { MapHex, Point } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, centre, distance, HEX, smoothPath, straightPath } from "./geometry.js";
import { weather } from "./outlines.js";
import { SHALLOWS } from "./palette.js";
import { ROUND, stroke, svg } from "./svg.js";
import { canal, flowOut } from "./waterways.js";

/**
 * Kinds of line, from the lowest printed to the highest. One marked `beside` is set off to one
 * side, to show where it shares its hexes with a road. Roads stop on the banks of a `channel`.
 * @type {Record<string, {draw: (d: string) => SVGElement[], beside?: boolean, channel?: number}>}
 */
export const LINE_STYLES = {
  "ship canal": { draw: canal, channel: 10.5 },
  "freshwater canal": { draw: (d) => [stroke(d, "#4f9bb8", 2.4)], beside: true },
  track: { draw: (d) => [stroke(d, "#85532f", 3, { "stroke-dasharray": "10 8" })] },
  road: { draw: (d) => [stroke(d, "#7d5433", 6), stroke(d, "#fbf0d2", 3.2)] },
  "main road": { draw: (d) => [stroke(d, "#6e3a22", 8.5), stroke(d, "#db8450", 5.5)] },
  "red road": { draw: (d) => [stroke(d, "#6d160d", 9), stroke(d, "#e03523", 6)] },
};

/** How far a line may pass from a hex's centre and still be plainly in that hex. */
const SLACK = 0.22 * HEX;

/**
 * @param {Sheet} sheet
 * @param {Set<string>} pinned hexes with a symbol, whose centre the roads must pass through
 * @returns layers to print under the water, over it and on top, and points for labels to avoid
 */
export function drawLines(sheet, pinned) {
  const [underWater, mouths, element] = [0, 1, 2].map(() => svg("g", ROUND));
  const channels = sheet.map.lines.filter((line) => LINE_STYLES[line.kind]?.channel);
  const wet = new Set(channels.flatMap((line) => line.hexes));
  const anchor = anchors(sheet, pinned);
  /** @type {(hexes: string[], channel: number) => Point[]} */
  const flowing = (hexes, channel) => {
    const flow = flowOut(sheet, hexes.map(anchor), 1.05 * HEX, channel);
    mouths.append(...flow.mouths);
    return flow.points;
  };
  /** @param {string[]} hexes */
  const dry = (hexes) => [
    ...offMap(sheet, sheet.hex(hexes[0])),
    ...hexes.map((id, i) =>
      wet.has(id) ? between(anchor(id), anchor(hexes[i - 1] ?? hexes[1]), 0.23) : anchor(id),
    ),
    ...offMap(sheet, sheet.hex(hexes[hexes.length - 1])),
  ];
  const outlines = [...wet].map((id) => `${straightPath(sheet.corners(sheet.hex(id)))}Z`);
  underWater.append(svg("path", { d: outlines.join(""), fill: SHALLOWS, "fill-opacity": 0.7 }));
  /** @type {Point[]} */
  const course = [];
  for (const [kind, style] of Object.entries(LINE_STYLES)) {
    const routes = sheet.map.lines
      .filter((line) => line.kind === kind && line.hexes.length > 1)
      .map(({ hexes }) => (style.channel ? flowing(hexes, style.channel) : dry(hexes)))
      .map((route) => (style.beside ? alongside(route) : route));
    const layer = style.channel ? underWater : element;
    layer.append(...style.draw(routes.map((route) => smoothPath(route)).join("")));
    for (const route of routes) {
      course.push(
        ...route
          .slice(1)
          .flatMap((to, i) => [1, 2, 3, 4, 5, 6].map((n) => between(route[i], to, n / 6))),
      );
    }
  }
  return { underWater, mouths, element, course };
}

/**
 * One point in each hex for every line there, so that junctions meet. Each is pulled towards its
 * neighbours, which irons out the zigzag of a road that runs against the grain of the grid.
 * @param {Sheet} sheet
 * @param {Set<string>} pinned
 * @returns {(id: string) => Point}
 */
function anchors(sheet, pinned) {
  /** @type {Map<string, Point>} */
  const moved = new Map();
  /** @param {string} id */
  const anchor = (id) => moved.get(id) ?? centre(sheet.hex(id));
  // Greater roads come last, and so have the last word at a junction.
  const lines = Object.keys(LINE_STYLES).flatMap((kind) =>
    sheet.map.lines.filter((line) => line.kind === kind),
  );
  for (let round = 0; round < 4; round++) {
    for (const { hexes } of lines) {
      for (let i = 1; i < hexes.length - 1; i++) {
        if (pinned.has(hexes[i])) continue;
        const home = centre(sheet.hex(hexes[i]));
        const straight = between(anchor(hexes[i - 1]), anchor(hexes[i + 1]));
        const wanted = between(anchor(hexes[i]), straight);
        moved.set(hexes[i], between(home, wanted, Math.min(1, SLACK / distance(home, wanted))));
      }
    }
  }
  return anchor;
}

/**
 * The point past the frame that a line runs on to, if it ends in an edge hex.
 * @param {Sheet} sheet
 * @param {MapHex} end
 * @returns {Point[]}
 */
function offMap(sheet, end) {
  const out = sheet.outward(end);
  return out ? [centre({ x: end.x + 1.2 * out.x, y: end.y + 1.2 * out.y })] : [];
}

/** @param {Point[]} route */
function alongside(route) {
  return route.map((point, i) => {
    const [from, to] = [route[i - 1] ?? point, route[i + 1] ?? point];
    const shift = (0.16 * HEX) / distance(from, to);
    return weather({ x: point.x - (to.y - from.y) * shift, y: point.y + (to.x - from.x) * shift });
  });
}
