/** @import { Lettering, MapHex } from "./types.js" */
import { centre, corners, pair, straightPath } from "./geometry.js";
import { hash } from "./noise.js";
import { INK, PAPER, RED } from "./palette.js";
import { stroke, svg } from "./svg.js";

/**
 * @typedef {object} PlaceStyle
 * @property {(seed: number) => SVGElement[]} symbol drawn around 0,0
 * @property {number} radius how far the name stands off
 * @property {Lettering} [lettering] absent if counters carry the name
 */

/** @param {number} inset */
const ring = (inset) => `${straightPath(corners({ x: 0, y: 0 }, inset))}Z`;

/** @param {number} seed */
function town(seed) {
  let blocks = "";
  for (let i = 0; i < 36; i++) {
    const [x, y] = [((i % 6) - 2.5) * 12, (Math.floor(i / 6) - 2.5) * 12];
    if (Math.hypot(x, y) > 24 + 15 * hash(i, seed)) continue;
    const [width, height] = [1, 2].map((n) => Math.round(6.5 + 3.5 * hash(i, seed + n)));
    blocks += `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
  }
  return [
    svg("path", { d: ring(8), fill: "#e9cdb4", "fill-opacity": 0.9 }),
    stroke(ring(8), "#8c5c48", 1.4),
    svg("path", { d: blocks, fill: "#664538", transform: `rotate(${50 * hash(0, seed) - 25})` }),
  ];
}

function camp() {
  const bastions = "M-19-19l12 2v3h14v-3l12-2-2 12h-3v14h3l2 12-12-2v-3h-14v3l-12 2 2-12h3v-14h-3z";
  return [
    svg("path", {
      d: ring(8),
      fill: PAPER,
      "fill-opacity": 0.55,
      stroke: INK,
      "stroke-width": 1.6,
    }),
    stroke(ring(6), INK, 4, { "stroke-dasharray": "5 5.16" }),
    svg("path", { d: bastions, fill: INK }),
    svg("rect", { x: -7, y: -7, width: 14, height: 14, fill: PAPER }),
  ];
}

function pass() {
  const flanks = "M-22-23q22 22 44 0M-22 23q22-22 44 0";
  return [
    svg("path", { d: ring(7), fill: PAPER, "fill-opacity": 0.4, stroke: RED, "stroke-width": 3 }),
    stroke(flanks, INK, 5, { "stroke-linecap": "round" }),
  ];
}

function exit() {
  const arrow = { d: "M-20-7h20v-10l26 17-26 17v-10h-20z", fill: RED };
  return [
    stroke(ring(7), RED, 3),
    svg("path", { ...arrow, stroke: PAPER, "stroke-width": 2, "stroke-linejoin": "round" }),
  ];
}

const OUTLINED = { fill: PAPER, stroke: INK, "stroke-width": 2 };

/**
 * Kinds of place with a symbol, in the order in which their names choose a spot. Those that
 * matter to play ring their hex, so that they show round a counter.
 * @type {Record<string, PlaceStyle>}
 */
export const PLACE_STYLES = {
  town: { symbol: town, radius: 42, lettering: { size: 27, colour: INK, bold: true } },
  camp: { symbol: camp, radius: 45, lettering: { size: 27, colour: INK, bold: true } },
  pass: { symbol: pass, radius: 44, lettering: { size: 28, colour: RED, bold: true } },
  exit: {
    symbol: exit,
    radius: 44,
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
export function drawSymbol(style, hex) {
  return svg("g", { transform: `translate(${pair(centre(hex))})` }, ...style.symbol(+hex.id));
}
