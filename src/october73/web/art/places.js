/** @import { Lettering, MapHex } from "./types.js" */
import { centre, corners, pair, straightPath } from "./geometry.js";
import { hash } from "./noise.js";
import { INK, PAPER, RED } from "./palette.js";
import { stroke, svg } from "./svg.js";

/**
 * @typedef {object} PlaceStyle
 * @property {(seed: number) => SVGElement[]} symbol drawn around 0,0
 * @property {() => SVGElement[]} [ground] fills the hex, under the roads
 * @property {number} radius how far the name stands off
 * @property {Lettering} [lettering] absent if counters carry the name
 */

const TOWN = "#ebd0b7";

/** @param {number} inset */
const ring = (inset) => `${straightPath(corners({ x: 0, y: 0 }, inset))}Z`;

/** @param {number} seed */
function town(seed) {
  let blocks = "";
  for (let i = 0; i < 36; i++) {
    const [x, y] = [((i % 6) - 2.5) * 12, (Math.floor(i / 6) - 2.5) * 12];
    if (Math.hypot(x, y) > 21 + 14 * hash(i, seed)) continue;
    const [width, height] = [1, 2].map((n) => Math.round(6.5 + 3.5 * hash(i, seed + n)));
    blocks += `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
  }
  const transform = `rotate(${50 * hash(0, seed) - 25})`;
  const streets = { stroke: TOWN, "stroke-width": 4, "paint-order": "stroke" };
  return [svg("path", { d: blocks, fill: "#5e4034", transform, ...streets })];
}

function camp() {
  const bastions = "M-20-20l12 3v4h16v-4l12-3-3 12h-4v16h4l3 12-12-3v-4h-16v4l-12 3 3-12h4v-16h-4z";
  return [
    svg("path", { d: bastions, fill: PAPER, stroke: INK, "stroke-width": 3 }),
    svg("rect", { x: -5.5, y: -5.5, width: 11, height: 11, fill: INK }),
  ];
}

function pass() {
  const heights = "M-25-10l13-20 7 10 6-7 5 6 4-4 13 15zM-23 30l12-15 5 5 10-11 8 12 4-4 9 13z";
  return [svg("path", { d: heights, fill: "#54381c" })];
}

function exit() {
  const arrow = { d: "M-20-7h20v-10l26 17-26 17v-10h-20z", fill: RED };
  return [svg("path", { ...arrow, stroke: PAPER, "stroke-width": 2, "stroke-linejoin": "round" })];
}

/** @type {(fill: string, edge: string, width: number) => SVGElement} */
const plot = (fill, edge, width) =>
  svg("path", { d: ring(4), fill, stroke: edge, "stroke-width": width });
const rampart = () => [
  plot("#f6efdcb0", INK, 1.6),
  stroke(ring(2), INK, 4, { "stroke-dasharray": 5.54 }),
];
const objective = () => [plot("#f6efdc50", RED, 3)];

const OUTLINED = { fill: PAPER, stroke: INK, "stroke-width": 2 };

/**
 * Kinds of place with a symbol, in the order in which their names choose a spot. Those that
 * matter to play ring their hex, so that they show round a counter.
 * @type {Record<string, PlaceStyle>}
 */
export const PLACE_STYLES = {
  town: {
    symbol: town,
    ground: () => [plot(TOWN, "#96654f", 1.6)],
    radius: 48,
    lettering: { size: 27, colour: INK, bold: true },
  },
  camp: {
    symbol: camp,
    ground: rampart,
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

/**
 * @param {PlaceStyle} style
 * @param {MapHex} hex
 */
export function drawPlace(style, hex) {
  const transform = `translate(${pair(centre(hex))})`;
  return {
    ground: svg("g", { transform }, ...(style.ground?.() ?? [])),
    symbol: svg("g", { transform }, ...style.symbol(+hex.id)),
  };
}
