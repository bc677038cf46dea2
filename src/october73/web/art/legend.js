/** @import { GameMap } from "./types.js" */
import { capitalised } from "../dom.js";
import { corners, straightPath } from "./geometry.js";
import { HEXSIDE_STYLES } from "./hexsides.js";
import { letter } from "./lettering.js";
import { LINE_STYLES } from "./lines.js";
import { GROUND, SEPIA } from "./palette.js";
import { PLACE_STYLES } from "./places.js";
import { stroke, svg } from "./svg.js";
import { patch } from "./terrain.js";

const ORIGIN = { x: 0, y: 0 };
const SIDE = [
  { x: 14, y: -46 },
  { x: 40, y: 0 },
  { x: 14, y: 46 },
];

/** Kinds of place that are names and nothing more. */
const UNMARKED = ["area", "water"];

/**
 * What a map shows: the name of each thing, and its look.
 * @param {GameMap} map
 */
export function legendOf({ hexes, hexsides, lines, places }) {
  const features = [...lines, ...places.filter(({ kind }) => !UNMARKED.includes(kind))];
  const covers = hexes.filter(({ cover }) => cover);
  const channels = lines.filter(({ kind }) => LINE_STYLES[kind]?.channel);
  const wet = new Set(channels.flatMap((line) => line.hexes));
  const pairs = [
    ...hexes.filter(({ id }) => !wet.has(id)).map(({ terrain, look }) => [terrain, look]),
    ...covers.map(({ cover }) => [cover, cover]),
    ...hexsides.map(({ kind }) => [
      kind.includes(" ") ? kind : `${kind} hexside`,
      `${kind} hexside`,
    ]),
    ...features.map(({ kind }) => [kind, kind]),
  ];
  return [...new Map(pairs.map(([name, look]) => [capitalised(name), look]))];
}

/**
 * A sample hex for a legend. Size it with CSS.
 * @param {string} look a terrain look or cover, or a kind of hexside, line or place.
 *   Lava is both a look and a hexside, so ask for the latter as "lava hexside".
 * @returns {SVGSVGElement}
 */
export function swatch(look) {
  const frame = { viewBox: "-62 -58 124 116", width: 36, height: 34, "aria-hidden": "true" };
  return svg("svg", frame, ...sample(look));
}

/** A hex of this look, centred on 0,0. @param {string} look */
export function sample(look) {
  const hex = `${straightPath(corners(ORIGIN))}Z`;
  const ground = look in GROUND ? /** @type {keyof typeof GROUND} */ (look) : "plain";
  return [
    patch(look === "pass" || look === "peak" ? "hill" : ground, hex),
    stroke(hex, SEPIA, 2, { "stroke-opacity": 0.6 }),
    ...feature(look),
  ];
}

/** @param {SVGElement[]} marks */
const enlarged = (marks) => svg("g", { transform: "scale(2)" }, ...marks);

/** @param {string} kind */
function hexside(kind) {
  const { on } = HEXSIDE_STYLES[kind];
  const sides = on ? [SIDE.slice(1)] : [SIDE.slice(0, 2), SIDE.slice(1)];
  return Object.entries(HEXSIDE_STYLES)
    .filter(([other]) => other === kind || other === on)
    .flatMap(([, style]) => style.draw(straightPath(SIDE), sides));
}

/** @param {string} kind */
function feature(kind) {
  const side = kind.replace(/ hexside$/, "");
  if (side in HEXSIDE_STYLES && !(kind in GROUND)) return hexside(side);
  if (kind in LINE_STYLES) return [enlarged(LINE_STYLES[kind].draw("M-21 12C-5 10 5-10 21-12"))];
  if (kind in PLACE_STYLES) {
    const { ground, symbol } = PLACE_STYLES[kind];
    const marks = symbol?.(0, "A") ?? [];
    return ground ? [...ground(), ...marks] : [enlarged(marks)];
  }
  return kind in GROUND ? [] : [letter(["Aa"], ORIGIN, { size: 48, colour: SEPIA })];
}
