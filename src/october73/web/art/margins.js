/** @import { Box, GameMap, MapPlace } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { boxAround, centre, grow, HEX, overlap, pair } from "./geometry.js";
import { drawKey } from "./key.js";
import { letter, measure } from "./lettering.js";
import { INK, PAPER, RED, SEPIA } from "./palette.js";
import { PLACE_STYLES } from "./places.js";
import { stroke, svg } from "./svg.js";

const MARGIN = 70;
const CARTOUCHE = { width: 720, height: 280 };

/**
 * The paper, the frame, the credit, the key and the title. The title lies in open water, or beside
 * the key of a map that has none.
 * @param {Sheet} sheet
 * @param {Box[]} lettered
 * @param {MapPlace[]} places
 */
export function drawMargins(sheet, lettered, places) {
  const { frame, map } = sheet;
  const bounds = grow(frame, MARGIN);
  const across = frame.x + frame.width / 2;
  const foot = bounds.y + bounds.height + 16;
  const afloat = openWater(sheet, lettered);
  const indent = afloat ? 0 : CARTOUCHE.width + (map.bearing ? 390 : MARGIN);
  const title = afloat ?? { x: frame.x + CARTOUCHE.width / 2, y: foot + CARTOUCHE.height / 2 };
  const key = drawKey(map, { x: frame.x + indent, y: foot, width: frame.width - indent });
  bounds.height += Math.max(key.height, afloat ? 0 : CARTOUCHE.height) + MARGIN;
  const credit = { size: 19, colour: SEPIA, italic: true, halo: "none" };
  const print = svg(
    "g",
    {},
    rule(frame, 2),
    rule(grow(frame, 12), 6),
    ...places.flatMap((place) => entryArrow(sheet, place)),
    letter([map.credit], { x: across, y: frame.y + frame.height + 0.72 * MARGIN }, credit),
    svg("g", { transform: `translate(${pair(title)})` }, ...cartouche(map)),
    key.element,
  );
  return { bounds, paper: svg("rect", { ...bounds, fill: PAPER }), print };
}

/** @type {(box: Box, width: number) => SVGRectElement} */
const rule = (box, width) =>
  svg("rect", { ...box, fill: "none", stroke: INK, "stroke-width": width });

/**
 * An arrowhead on the frame, beside a hex where units come on.
 * @param {Sheet} sheet
 * @param {MapPlace} place
 */
function entryArrow(sheet, { hex, kind }) {
  const fill = PLACE_STYLES[kind]?.arrow;
  const out = sheet.outward(sheet.hex(hex));
  if (!fill || !out) return [];
  const home = centre(sheet.hex(hex));
  const { x, y, width, height } = sheet.frame;
  const at = {
    x: out.x ? x + (width * (1 + out.x)) / 2 : home.x,
    y: out.y ? y + (height * (1 + out.y)) / 2 : home.y,
  };
  const transform = `matrix(${out.x} ${out.y} ${-out.y} ${out.x} ${pair(at)})`;
  return [svg("path", { d: "M-6 0l36-21v42z", fill, stroke: PAPER, "stroke-width": 3, transform })];
}

/**
 * The spot where the cartouche has most water around it.
 * @param {Sheet} sheet
 * @param {Box[]} lettered
 */
function openWater(sheet, lettered) {
  const spots = sheet.map.hexes.filter((hex) => hex.look === "water").map(centre);
  for (const clearance of [100, 80, 60, 40, 20]) {
    const fitting = spots.filter((spot) => {
      const box = grow(boxAround(spot, CARTOUCHE.width, CARTOUCHE.height), clearance);
      return !lettered.some((other) => overlap(box, other)) && sheet.isAfloat(box);
    });
    if (fitting.length) return fitting[Math.floor(fitting.length / 2)];
  }
  return undefined;
}

/** @param {GameMap} map */
function cartouche(map) {
  const box = boxAround({ x: 0, y: 0 }, CARTOUCHE.width, CARTOUCHE.height);
  const heading = { size: 58, colour: INK, capitals: true, spacing: 0.12, halo: "none" };
  heading.size *= Math.min(1, (box.width - 100) / measure([map.title], heading).width);
  const note = { size: 27, colour: RED, italic: true, spacing: 0.05, halo: "none" };
  return [
    svg("rect", { ...box, x: box.x + 5, y: box.y + 6, fill: INK, "fill-opacity": 0.16 }),
    svg("rect", { ...box, fill: PAPER }),
    rule(grow(box, -9), 3.5),
    rule(grow(box, -16), 1),
    letter([map.title], { x: 0, y: -70 }, heading),
    letter(["Reconstructed map"], { x: 0, y: -14 }, note),
    stroke("M-250-12h110M140-12h110", SEPIA, 1.2),
    ...scaleBar(map.km_per_hex),
    ...(map.bearing ? [northArrow(map.bearing)] : []),
  ];
}

/** @param {number} bearing of the top of the map */
function northArrow(bearing) {
  return svg(
    "g",
    { transform: `translate(${CARTOUCHE.width / 2 + 200} 10) rotate(${-bearing})` },
    svg("circle", { r: 66, fill: "none", stroke: SEPIA, "stroke-width": 2 }),
    stroke("M-84 0h168M0 0v84", SEPIA, 2),
    svg("path", { d: "M0-100l24 150-24-26-24 26z", fill: PAPER, stroke: INK, "stroke-width": 3 }),
    svg("path", { d: "M0-100l24 150-24-26z", fill: INK }),
    letter(["N"], { x: 0, y: -128 }, { size: 42, colour: INK, bold: true, halo: "none" }),
  );
}

/** @param {number} kilometres to a hex */
function scaleBar(kilometres) {
  const figures = { size: 19, colour: INK, halo: "none" };
  const ticks = [0, 1, 2, 3, 4, 5].map((i) => ({
    x: (i - 2.5) * HEX,
    km: +(i * kilometres).toFixed(1),
  }));
  return [
    stroke(`M${-2.5 * HEX} 60h${5 * HEX}`, INK, 9, { "stroke-dasharray": HEX }),
    rule(boxAround({ x: 0, y: 60 }, 5 * HEX, 9), 1.2),
    ...ticks.map(({ x, km }) => letter([`${km}`], { x, y: 38 }, figures)),
    letter([`One hex is ${kilometres} kilometres`], { x: 0, y: 90 }, { ...figures, italic: true }),
  ];
}
