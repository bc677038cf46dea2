/** @import { MapHex, Point } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, centre, distance, HEX, smoothPath } from "./geometry.js";
import { weather } from "./outlines.js";
import { stroke, svg } from "./svg.js";

/**
 * Kinds of line, from the lowest printed to the highest. One marked `beside` is set off to one
 * side, to show where it shares its hexes with a road.
 * @type {Record<string, {draw: (d: string) => SVGElement[], beside?: boolean}>}
 */
export const LINE_STYLES = {
  "freshwater canal": { draw: (d) => [stroke(d, "#4f9bb8", 2.4)], beside: true },
  track: { draw: (d) => [stroke(d, "#85532f", 3, { "stroke-dasharray": "10 8" })] },
  road: { draw: (d) => [stroke(d, "#7d5433", 6), stroke(d, "#fbf0d2", 3.2)] },
  "main road": { draw: (d) => [stroke(d, "#6e3a22", 8.5), stroke(d, "#db8450", 5.5)] },
};

/** How far a line may pass from a hex's centre and still be plainly in that hex. */
const SLACK = 0.22 * HEX;

/**
 * @param {Sheet} sheet
 * @param {Set<string>} pinned hexes with a symbol, whose centre the roads must pass through
 * @returns {{element: SVGGElement, course: Point[]}} with points along them, for labels to avoid
 */
export function drawLines(sheet, pinned) {
  const element = svg("g", { "stroke-linecap": "round", "stroke-linejoin": "round" });
  const anchor = anchors(sheet, pinned);
  const course = [];
  for (const [kind, style] of Object.entries(LINE_STYLES)) {
    const routes = sheet.map.lines
      .filter((line) => line.kind === kind)
      .map((line) => [
        ...offMap(sheet, sheet.hex(line.hexes[0])),
        ...line.hexes.map(anchor),
        ...offMap(sheet, sheet.hex(line.hexes[line.hexes.length - 1])),
      ])
      .map((route) => (style.beside ? alongside(route) : route));
    element.append(...style.draw(routes.map((route) => smoothPath(route)).join("")));
    for (const route of routes) {
      course.push(
        ...route
          .slice(1)
          .flatMap((to, i) => [1, 2, 3, 4, 5, 6].map((n) => between(route[i], to, n / 6))),
      );
    }
  }
  return { element, course };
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
  const [southEast, south, southWest, northWest, north, northEast] = sheet
    .around(end)
    .map((hex) => !hex?.id);
  const across = Number(southEast && northEast) - Number(southWest && northWest);
  const down = across ? 0 : Number(south) - Number(north);
  return across || down ? [centre({ x: end.x + across, y: end.y + 1.2 * down })] : [];
}

/** @param {Point[]} route */
function alongside(route) {
  return route.map((point, i) => {
    const [from, to] = [route[i - 1] ?? point, route[i + 1] ?? point];
    const shift = (0.16 * HEX) / distance(from, to);
    return weather({ x: point.x - (to.y - from.y) * shift, y: point.y + (to.x - from.x) * shift });
  });
}
