/** @import { Box, GameMap } from "./types.js" */
import { boxAround } from "./geometry.js";
import { drawGrid } from "./grid.js";
import { drawHexsides } from "./hexsides.js";
import { drawLabels } from "./labels.js";
import { drawLines } from "./lines.js";
import { drawMargins } from "./margins.js";
import { drawPlace, PLACE_STYLES } from "./places.js";
import { drawRelief } from "./relief.js";
import { Sheet } from "./sheet.js";
import { reference, svg } from "./svg.js";
import { drawLand, drawWater } from "./terrain.js";

/**
 * The printed map: everything that stays the same throughout a game.
 * @param {GameMap} map
 * @returns {{element: SVGGElement, bounds: Box}}
 */
export function drawMap(map) {
  const sheet = new Sheet(map);
  const marked = markedHexes(map);
  const places = [...marked].map(([id, style]) => drawPlace(style, sheet.hex(id)));
  const hexsides = drawHexsides(sheet);
  const lines = drawLines(sheet, new Set(marked.keys()));
  const labels = drawLabels(sheet, { hexside: hexsides.course, line: lines.course });
  const { bounds, paper, print } = drawMargins(sheet, labels.boxes);
  const printed = [
    ...labels.boxes,
    ...lines.course.map((point) => boxAround(point, 10)),
    ...hexsides.course.map((point) => boxAround(point, 20)),
  ];
  const frame = svg("clipPath", {}, svg("rect", { ...sheet.frame }));
  const ground = svg(
    "g",
    { "clip-path": reference(frame) },
    drawLand(sheet),
    drawRelief(sheet),
    ...places.map((place) => place.ground),
    hexsides.element,
    drawWater(sheet),
    hexsides.mouths,
    drawGrid(sheet, printed),
    lines.element,
    ...places.map((place) => place.symbol),
    labels.element,
  );
  const element = svg("g", { "pointer-events": "none" }, frame, paper, ground, print);
  return { element, bounds };
}

/**
 * Each hex that has a symbol, with the style of its foremost place.
 * @param {GameMap} map
 */
function markedHexes(map) {
  const marks = Object.entries(PLACE_STYLES).flatMap(([kind, style]) =>
    map.places
      .filter((place) => place.kind === kind)
      .map(({ hex }) => /** @type {const} */ ([hex, style])),
  );
  return new Map(marks.reverse());
}
