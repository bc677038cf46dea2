/** @import { GameMap } from "./types.js" */
import { boxAround } from "./geometry.js";
import { drawGrid } from "./grid.js";
import { drawHexsides } from "./hexsides.js";
import { drawLabels } from "./labels.js";
import { drawLines } from "./lines.js";
import { drawMargins } from "./margins.js";
import { drawPlaces, PLACE_STYLES } from "./places.js";
import { drawRelief } from "./relief.js";
import { Sheet } from "./sheet.js";
import { reference, svg } from "./svg.js";
import { drawLand, drawWater } from "./terrain.js";

/**
 * The printed map, which stays the same throughout a game, and the names to lay over it.
 * @param {GameMap} map
 */
export function drawMap(map) {
  const sheet = new Sheet(map);
  // An entry area is a run of hexes, each marked alike.
  const areas = map.lines
    .filter(({ kind }) => kind in PLACE_STYLES)
    .flatMap(({ hexes, name, kind }) => hexes.map((hex) => ({ hex, name, kind })));
  const marked = [...map.places, ...areas];
  const places = drawPlaces(sheet, marked);
  const hexsides = drawHexsides(sheet);
  const bridged = map.hexsides.flatMap((side) => (side.kind === "bridge" ? side.between : []));
  const lines = drawLines(sheet, new Set([...places.symbols.keys(), ...bridged]));
  const labels = drawLabels(sheet, { hexside: hexsides.course, line: lines.course });
  const { bounds, paper, print } = drawMargins(sheet, labels.boxes, marked);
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
    ...places.grounds,
    lines.underWater,
    hexsides.underWater,
    drawWater(sheet),
    lines.mouths,
    hexsides.mouths,
    drawGrid(sheet, printed),
    lines.element,
    hexsides.overRoads,
    ...places.symbols.values(),
    labels.element,
  );
  const element = svg("g", { "pointer-events": "none" }, frame, paper, ground, print);
  return { element, bounds, names: labels.names };
}
