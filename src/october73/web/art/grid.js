/** @import { Box } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { boxAround, centre, HEX, overlap, pair, straightPath } from "./geometry.js";
import { sidesWhere } from "./outlines.js";
import { SEPIA } from "./palette.js";
import { stroke, svg } from "./svg.js";

// Digits as strokes, 4 by 8 from the top left. As text, a thousand hex numbers would be laid out
// anew at every step of a zoom.
const DIGITS = [
  "m2 0c-2.7 0-2.7 8 0 8s2.7-8 0-8",
  "m.8 1.4l1.6-1.4v8",
  "m.1 1.8c.2-2.4 3.8-2.4 3.8.3 0 1.7-2.4 3.4-3.9 5.9h4",
  "m.2 1.2c.8-2 3.6-1.4 3.5.7 0 1.2-1 1.8-2 1.8 3.2 0 3 4.3.2 4.3-1 0-1.7-.5-1.9-1.3",
  "m3 8v-8l-3.2 5.6h4.4",
  "m3.7 0h-3.1l-.4 3.6c4.6-2.2 5 4.4 1.6 4.4-.9 0-1.6-.5-1.8-1.2",
  "m3.5.4c-3.8-2-4.9 7.6-1.4 7.6 2.7 0 2.7-4.9 0-4.9-1 0-1.8.8-2 1.9",
  "m0 0h4l-2.6 8",
  "m2 3.7c-2.4 0-2.4-3.7 0-3.7s2.4 3.7 0 3.7c-2.8 0-2.8 4.3 0 4.3s2.8-4.3 0-4.3",
  "m.5 7.6c3.8 2 4.9-7.6 1.4-7.6-2.7 0-2.7 4.9 0 4.9 1 0 1.8-.8 2-1.9",
];
const PITCH = 6;

/** Where a number may stand in its hex, best first. */
const SPOTS = [
  [0, -42],
  [18, -38],
  [-18, -38],
  [0, -24],
  [24, -22],
  [-24, -22],
  [30, 0],
  [-30, 0],
  [0, 26],
  [20, 30],
  [-20, 30],
];

/**
 * The hex grid and its numbers, a column to a path so that those out of view cost nothing.
 * @param {Sheet} sheet
 * @param {Box[]} printed names, roads and canals, which the numbers step aside from
 */
export function drawGrid(sheet, printed) {
  const { hexes } = sheet.map;
  const squeeze = sheet.map.pointy ? 0.88 : 1;
  const columns = [...new Set(hexes.map((hex) => hex.x))].flatMap((x) => {
    const column = hexes.filter((hex) => hex.x === x);
    const sides = sidesWhere(sheet, column, (a, b) => !b?.id || a.id < b.id);
    const strip = { ...sheet.frame, x: (x - 0.5) * HEX, width: HEX };
    const near = printed.filter((box) => overlap(box, strip));
    const numbers = column.map((hex) => {
      const { x, y } = centre(hex);
      const boxes = SPOTS.map(([dx, dy]) =>
        boxAround({ x: x + dx, y: y + dy * (dx ? squeeze : 1) }, 4 * PITCH - 2, 8),
      );
      const free = boxes.find((box) => !near.some((other) => overlap(box, other)));
      return free ? number(hex.id, free) : "";
    });
    return [
      stroke(sides.map(straightPath).join(""), SEPIA, 1, { "stroke-opacity": 0.32 }),
      stroke(numbers.join(""), SEPIA, 1, { "stroke-opacity": 0.72 }),
    ];
  });
  return svg("g", {}, ...columns);
}

/** @type {(id: string, box: Box) => string} */
function number(id, { x, y }) {
  return [...id.slice(-4)]
    .map((digit, i) => `M${pair({ x: x + i * PITCH, y })}${DIGITS[+digit]}`)
    .join("");
}
