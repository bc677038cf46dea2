/** @import { Lettering, MapPlace } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { centre, pair } from "./geometry.js";
import {
  bastions,
  caption,
  exit,
  gunPit,
  kibbutz,
  lookout,
  mines,
  OUTLINED,
  pass,
  plot,
  rampart,
  runways,
  streets,
  TOWN,
} from "./landmarks.js";
import { BLUE, INK, RED, SEPIA } from "./palette.js";
import { stroke, svg } from "./svg.js";

/**
 * @typedef {object} PlaceStyle
 * @property {(seed: number, name: string) => SVGElement[]} [symbol] drawn around 0,0
 * @property {() => SVGElement[]} [ground] fills a flat-topped hex, under the roads
 * @property {number} radius how far the name stands off
 * @property {Lettering} [lettering] absent if the symbol or counters carry the name
 * @property {string} [arrow] the colour of an arrow that points in from the map's edge
 */

const GREEN = "#3c6b3a";
const CLEARING = "#f6efdcb0";

const objective = () => [plot("#f6efdc50", RED, 3)];

/** @type {(colour: string) => PlaceStyle} */
const stronghold = (colour) => ({
  symbol: () => bastions(colour),
  ground: () => rampart(colour),
  radius: 50,
  lettering: { size: 21, colour, bold: true },
});

/** @type {(colour: string) => PlaceStyle} */
const entry = (colour) => ({
  ground: () => [plot(`${colour}26`, colour, 2.5)],
  radius: 50,
  lettering: { size: 22, colour, bold: true, italic: true },
  arrow: colour,
});

/**
 * Kinds of place with a symbol, in the order in which their names choose a spot. Those that
 * matter to play ring their hex, so that they show round a counter.
 * @type {Record<string, PlaceStyle>}
 */
export const PLACE_STYLES = {
  city: {
    symbol: (seed) => streets(seed, 33),
    ground: () => [plot("#e3b79c", "#7c4632", 2.5)],
    radius: 48,
    lettering: { size: 31, colour: INK, bold: true, capitals: true, spacing: 0.06 },
  },
  town: {
    symbol: (seed) => streets(seed, 21),
    ground: () => [plot(TOWN, "#96654f", 1.6)],
    radius: 48,
    lettering: { size: 27, colour: INK, bold: true },
  },
  camp: {
    symbol: () => bastions(INK),
    ground: () => [plot(CLEARING, "none", 0), ...rampart(INK)],
    radius: 52,
    lettering: { size: 27, colour: INK, bold: true },
  },
  pass: {
    symbol: pass,
    ground: objective,
    radius: 49,
    lettering: { size: 28, colour: RED, bold: true },
  },
  exit: {
    symbol: exit,
    ground: objective,
    radius: 49,
    lettering: { size: 25, colour: RED, bold: true, italic: true },
  },
  "fortified hex": stronghold(BLUE),
  fortification: stronghold(RED),
  "fort hex": stronghold(INK),
  emplacement: { symbol: gunPit, ground: () => [plot("none", INK, 2.5)], radius: 30 },
  "observation post": {
    symbol: lookout,
    ground: objective,
    radius: 49,
    lettering: { size: 24, colour: RED, bold: true },
  },
  "air base": {
    symbol: runways,
    ground: objective,
    radius: 49,
    lettering: { size: 25, colour: RED, bold: true },
  },
  kibbutz: {
    symbol: kibbutz,
    ground: () => [plot("#dfe8bf90", GREEN, 2)],
    radius: 30,
    lettering: { size: 21, colour: "#2c4a22", bold: true },
  },
  division: {
    symbol: (_, name) => caption(name, 19, RED),
    ground: () => [plot(`${RED}18`, `${RED}70`, 1.5)],
    radius: 26,
  },
  minefield: { ground: mines, radius: 30 },
  "israeli entry": entry(BLUE),
  "arab entry": entry(GREEN),
  entry: entry(INK),
  "entry area": {
    symbol: (_, name) => caption(name, 32, SEPIA),
    ground: entry(SEPIA).ground,
    radius: 20,
    arrow: SEPIA,
  },
  landmark: {
    symbol: () => [svg("path", { d: "M0-8l8 8-8 8-8-8z", ...OUTLINED })],
    radius: 12,
    lettering: { size: 21, colour: INK, italic: true },
  },
  village: {
    symbol: () => [svg("circle", { r: 6.5, ...OUTLINED }), svg("circle", { r: 2.2, fill: INK })],
    radius: 12,
    lettering: { size: 21, colour: INK },
  },
  peak: {
    symbol: () => [svg("path", { d: "M0-9l9 15h-18z", fill: "#54381c" })],
    radius: 12,
    lettering: { size: 22, colour: "#54381c", italic: true, spacing: 0.04 },
  },
  fort: {
    symbol: () => [svg("path", { d: "M-7-7l7 3 7-3-3 7 3 7-7-3-7 3 3-7z", ...OUTLINED })],
    radius: 10,
  },
  crossing: {
    symbol: () => [stroke("M-10-8l4 4h12l4-4M-10 8l4-4h12l4 4", INK, 2)],
    radius: 10,
  },
};

/** @param {SVGElement[]} marks */
const badge = (marks) =>
  svg(
    "g",
    { transform: "translate(-27 22) scale(.55)" },
    svg("circle", { r: 35, ...OUTLINED }),
    ...marks,
  );

/**
 * Every place's ground, and in each hex the symbol of its foremost place. Another place
 * that matters to play shows small beside it.
 * @param {Sheet} sheet
 * @param {MapPlace[]} places
 */
export function drawPlaces(sheet, places) {
  /** @type {SVGGElement[]} */
  const grounds = [];
  /** @type {Map<string, SVGGElement>} */
  const symbols = new Map();
  for (const [kind, { ground, symbol }] of Object.entries(PLACE_STYLES)) {
    for (const { hex, name } of places.filter((place) => place.kind === kind)) {
      const transform = `translate(${pair(centre(sheet.hex(hex)))})`;
      const turned = `${transform} rotate(${sheet.map.pointy ? 30 : 0})`;
      if (ground) grounds.push(svg("g", { transform: turned }, ...ground()));
      if (!symbol) continue;
      const marks = symbol(+hex.slice(-4), name);
      const foremost = symbols.get(hex);
      if (!foremost) symbols.set(hex, svg("g", { transform }, ...marks));
      else if (ground) foremost.append(badge(marks));
    }
  }
  return { grounds, symbols };
}
