import { corners, straightPath } from "./geometry.js";
import { letter } from "./lettering.js";
import { hash } from "./noise.js";
import { INK, PAPER, RED, SANS, SEPIA } from "./palette.js";
import { stroke, svg } from "./svg.js";

export const TOWN = "#ebd0b7";
export const OUTLINED = { fill: PAPER, stroke: INK, "stroke-width": 2 };

/** @param {number} inset */
export const ring = (inset) => `${straightPath(corners({ x: 0, y: 0 }, inset))}Z`;

/** @type {(fill: string, edge: string, width: number) => SVGElement} */
export const plot = (fill, edge, width) =>
  svg("path", { d: ring(4), fill, stroke: edge, "stroke-width": width });

/** @param {string} colour */
export const rampart = (colour) => [
  stroke(ring(4), colour, 1.6),
  stroke(ring(2), colour, 4, { "stroke-dasharray": 5.54 }),
];

/**
 * Blocks of houses.
 * @param {number} seed
 * @param {number} radius of the built-up middle
 */
export function streets(seed, radius) {
  let blocks = "";
  for (let i = 0; i < 64; i++) {
    const [x, y] = [((i % 8) - 3.5) * 12, (Math.floor(i / 8) - 3.5) * 12];
    if (Math.hypot(x, y) > Math.min(40, radius + 14 * hash(i, seed))) continue;
    const [width, height] = [1, 2].map((n) => Math.round(6.5 + 3.5 * hash(i, seed + n)));
    blocks += `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
  }
  const transform = `rotate(${50 * hash(0, seed) - 25})`;
  const paving = { stroke: TOWN, "stroke-width": 4, "paint-order": "stroke" };
  return [svg("path", { d: blocks, fill: "#5e4034", transform, ...paving })];
}

/** @param {string} colour */
export function bastions(colour) {
  const d = "M-20-20l12 3v4h16v-4l12-3-3 12h-4v16h4l3 12-12-3v-4h-16v4l-12 3 3-12h4v-16h-4z";
  return [
    svg("path", { d, fill: PAPER, stroke: colour, "stroke-width": 3 }),
    svg("rect", { x: -5.5, y: -5.5, width: 11, height: 11, fill: colour }),
  ];
}

export function pass() {
  const heights = "M-25-10l13-20 7 10 6-7 5 6 4-4 13 15zM-23 30l12-15 5 5 10-11 8 12 4-4 9 13z";
  return [svg("path", { d: heights, fill: "#54381c" })];
}

export function exit() {
  const arrow = { d: "M-20-7h20v-10l26 17-26 17v-10h-20z", fill: RED };
  return [svg("path", { ...arrow, stroke: PAPER, "stroke-width": 2, "stroke-linejoin": "round" })];
}

/** Mines lie round the rim of the hex, where they show past a counter. */
export function mines() {
  const d = corners({ x: 0, y: 0 }, 11)
    .map(({ x, y }) => `M${x} ${y}h.01`)
    .join("");
  return [
    svg("path", { d: ring(3), fill: RED, "fill-opacity": 0.11 }),
    stroke(ring(11), RED, 1, { "stroke-opacity": 0.45 }),
    stroke(d, RED, 7.5, { "stroke-linecap": "round" }),
  ];
}

export function gunPit() {
  return [
    stroke("M-24 20l8-14h32l8 14z", PAPER, 5),
    svg("path", { d: "M-24 20l8-14h32l8 14zM12 4q0-16-13-16-7 0-11 6h-18v4h16l-1 6z", fill: INK }),
  ];
}

export function runways() {
  const d = "M-30 16L30-16M-18-22L14 26";
  return [stroke(d, INK, 11), stroke(d, PAPER, 1.5, { "stroke-dasharray": "5 4" })];
}

/** A floating bridge from west to east, long enough to show on both sides of a counter. */
export function pontoons() {
  const parapets = "M-50-20l9 9h82l9-9M-50 20l9-9h82l9 9";
  return [
    stroke(parapets, PAPER, 9),
    stroke("M-43 0h86", PAPER, 22),
    stroke("M-41 0h82", "#8a5a2b", 18, { "stroke-dasharray": "6 2.45" }),
    stroke(parapets, INK, 4),
  ];
}

/** It fades what is printed in a hex, and crosses it out. */
export function ruin() {
  return [
    svg("circle", { r: 50, fill: PAPER, "fill-opacity": 0.62 }),
    stroke("M-20-20l40 40M20-20l-40 40", SEPIA, 4, { "stroke-linecap": "round" }),
  ];
}

export function kibbutz() {
  const houses = "M-16 9v-11l7-7 7 7v11zM1 9v-14l7.5-7.5 7.5 7.5v14z";
  return [
    svg("circle", { r: 23, fill: "#eef2d8", stroke: "#4d6f35", "stroke-width": 2.5 }),
    svg("path", { d: houses, fill: "#3c5a29" }),
  ];
}

export function lookout() {
  return [
    svg("path", { d: "M0-24l23 39h-46z", ...OUTLINED, "stroke-width": 3 }),
    svg("circle", { cy: 2, r: 5.5, fill: INK }),
  ];
}

/** @type {(text: string, size: number, colour: string) => SVGElement[]} */
export const caption = (text, size, colour) => [
  letter([text], { x: 0, y: 0 }, { size, colour, family: SANS, bold: true }),
];
