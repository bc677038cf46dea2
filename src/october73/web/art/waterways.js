/** @import { Point } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, centre, distance, straightPath } from "./geometry.js";
import { DEEP_BLUE } from "./palette.js";
import { reference, stroke, svg } from "./svg.js";

export const CHANNEL = "#5aa5cc";

/** @param {string} d */
export const canal = (d) => [
  stroke(d, "#fbf6e6", 22),
  stroke(d, DEEP_BLUE, 15),
  stroke(d, CHANNEL, 10.5),
];

/**
 * Carry a channel on into any water near its ends, since the drawn shore cuts corners.
 * @param {Sheet} sheet
 * @param {Point[]} points
 * @param {number} reach how far off the middle of a water hex may be
 * @param {number} width
 * @returns {{points: Point[], mouths: SVGElement[]}} the mouths open the shore, so print them over it
 */
export function flowOut(sheet, points, reach, width) {
  const [source, outlet] = [points, [...points].reverse()].map(([end, inland]) => {
    const [water] = sheet.map.hexes
      .filter((hex) => hex.look === "water" && distance(centre(hex), end) < reach)
      .map(centre)
      .sort((a, b) => distance(b, inland) - distance(a, inland));
    return water ? [between(end, water, 0.3), between(end, water, 0.75)] : [];
  });
  return {
    points: [...source.slice(1), ...points, ...outlet.slice(1)],
    mouths: [source, outlet].filter((end) => end.length).flatMap((end) => mouth(end, width)),
  };
}

/**
 * A channel that fades as it leaves the shore.
 * @param {Point[]} outflow
 * @param {number} width
 */
function mouth([from, to], width) {
  const fade = svg(
    "linearGradient",
    { gradientUnits: "userSpaceOnUse", x1: from.x, y1: from.y, x2: to.x, y2: to.y },
    svg("stop", { offset: 0.4, "stop-color": CHANNEL }),
    svg("stop", { offset: 1, "stop-color": CHANNEL, "stop-opacity": 0 }),
  );
  return [
    fade,
    stroke(straightPath([from, to]), reference(fade), width, { "stroke-linecap": "round" }),
  ];
}
