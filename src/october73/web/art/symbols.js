import { stroke, svg } from "./svg.js";

/** The frame of a unit symbol, centred on 0,0. */
const FRAME = { x: -17, y: -10, width: 34, height: 20 };

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;

const CROSS = "M-17-10L17 10M-17 10L17-10";
const TRACKS = "M-6-5.5h12a5.5 5.5 0 0 1 0 11h-12a5.5 5.5 0 0 1 0-11z";
const WINGS = "M-6.5 8.6q3.25-4.6 6.5 0q3.25-4.6 6.5 0";
const CHEVRON = "M-17 10L0-10L17 10";

/**
 * What is drawn inside the frame, as lines, solid shapes and letters.
 * @type {Record<string, {lines?: string, solid?: string, letters?: string}>}
 */
const UNITS = {
  infantry: { lines: CROSS },
  mechanised: { lines: CROSS + TRACKS },
  armour: { lines: TRACKS },
  paratroop: { lines: CROSS + WINGS },
  "mechanised paratroop": {
    lines: `${CROSS}M-6-6h12a4.5 4.5 0 0 1 0 9h-12a4.5 4.5 0 0 1 0-9z${WINGS}`,
  },
  commando: { lines: CROSS, solid: "M-17-10L0 0L-17 10zM17-10L0 0L17 10z" },
  artillery: { solid: disc(0, 0, 4.5) },
  recon: { lines: `${TRACKS}M-17 10L17-10` },
  "self-propelled artillery": { lines: TRACKS, solid: disc(0, 0, 3) },
  "heavy weapons": { lines: CROSS, solid: "M-17-10h6v20h-6z" },
  "mountain infantry": { lines: CROSS, solid: "M0 2.5l6 7.5h-12z" },
  "anti-tank": { lines: CHEVRON },
  "tank hunter": { lines: CHEVRON + CROSS },
  tow: { lines: `${CHEVRON}M0 8v-9M-3.5 8v-6.5a3.5 3.5 0 0 1 7 0v6.5` },
  engineer: { lines: "M-9 4.5v-8.5h18v8.5M0-4v8.5" },
  "air defence": { lines: "M-17 10Q0-8 17 10" },
  "special forces": { letters: "SF" },
  "command post": { letters: "CP" },
  headquarters: { letters: "HQ" },
  reserve: { letters: "RES" },
  marine: { lines: "M0-4.5v12M-4-2h8M-8 2q2 5.5 8 5.5t8-5.5M0-4.5a1.6 1.6 0 1 1 .01 0" },
};

const JET =
  "M26 0q-5-2.3-13-2.4l-1-1.2h-5l-14-12.4h-4.5l3.5 12.6-7 .6-6-5.7h-3l2 6.5-2 .4v3.2l2 .4-2 6.5h3l6-5.7 7 .6-3.5 12.6h4.5l14-12.4h5l1-1.2q8-.1 13-2.4z";
const WHEELS = [-15, -8.5, -2, 4.5, 11].map((x) => disc(x, 8.5, 2.2)).join("");
const RUNNING_GEAR = `M-23 4.5h42l-5 8h-32z${WHEELS}`;

/**
 * Silhouettes, in about 52 by 28 units. Holes are cut by the even-odd rule.
 * @type {Record<string, string>}
 */
const SILHOUETTES = {
  fighter: JET,
  aircraft: JET,
  bomber:
    "M26 0q-2-2.4-9-2.4h-7l-13-13.6h-5l5 13.6-13 .6-6-6.2h-3l2 7-2 1 2 1-2 7h3l6-6.2 13 .6-5 13.6h5l13-13.6h7q7 0 9-2.4z" +
    "M4.4-8.4h5.6v2.4h-3.4zM4.4 8.4h5.6v-2.4h-3.4z",
  helicopter:
    "M-17-12h43v1.8h-20v3.7h4q10 1 12 8 0 5-6 5h-15l-7-6.5-16-1.5-4-9h3l4 5.5 16-.5 4-1h2v-3.7h-20zM12-4v4.5h7q-2-4-7-4.5z" +
    "M3 6.5h1.6v3h9v-3h1.6v3h6v1.8h-23v-1.8h4.8z",
  tank: `M-24 3.5l1-5h9l1-5q2-2.5 6-2.5v-2h5v2q5 0 8 2.5h20v2.4h-19l1 2.6h6l6 5z${RUNNING_GEAR}`,
  "self-propelled gun": `M-24 3.5v-5h2v-9h17l3 2 25-6.5.7 2.4-23.7 7 2 4.1h12l6 5z${RUNNING_GEAR}`,
  "rocket launcher":
    "M-24-3l28-11 1 2.6-28 11zM-22.6.5l28-11 1 2.6-28 11zM-11-.7l4-1.6v6.3h15v-9.5h8l3 5 6 1v7h-49v-2.5h13z" +
    `M10.5-3.7v3.2h6l-2-3.2z${[-17, -8, 17].map((x) => disc(x, 11, 3.4)).join("")}`,
  minefield: `M-26-10h52v20h-52zM-24-8v16h48v-16z${[-15, 0, 15].map((x) => disc(x, 0, 5)).join("")}`,
  emplacement: "M-25 12l7-11h36l7 11zM-11-.5q0-9 9-9 5 0 8 3h19v2.5h-17.5l1.5 3.5z",
  fort: "M-22 12v-23h7v5h5.3v-5h7v5h5.4v-5h7v5h5.3v-5h7v23h-17v-7a5 5 0 0 0-10 0v7z",
  sam:
    "M24-15q-3 3.6-7 5l-7 3.4-1.6 4.6-3.4-2.2-14.6 7-3 6.6-3.4-1.6-3.4-1.4-2.6-5.6 7.2-1.6 14.8-7.2 .4-4 4.6 1.6 10.4-3.6q4.6-1.6 8.6-1z" +
    "M-7 4l10-4.8 1.4 2.8-2 1 3 7h8v3.5h-26v-3.5h8z",
  strongpoint:
    "M-25 12l7-13h3c1-8 7-11.5 15-11.5s14 3.5 15 11.5h3l7 13z" +
    "M-8-5v3.4h16v-3.4zM-15 3.5v3h7v-3zM-3.5 3.5v3h7v-3zM8 3.5v3h7v-3z",
  bridge:
    "M-26-1h52v4h-52zM-23-1l7-10h32l7 10h-2.6l-4.4-6.5-4.4 6.5h-2.4l5.2-8h-12.3l5.2 8h-2.4l-4.9-7-4.9 7h-2.4l5.2-8h-12.3l5.2 8h-2.4l-4.4-6.5-4.4 6.5z" +
    "M-23 4.5h13l-2.5 6h-8zM-6.5 4.5h13l-2.5 6h-8zM10 4.5h13l-2.5 6h-8z",
};

/**
 * A NATO unit symbol or a silhouette, centred on 0,0.
 * @param {string} symbol
 * @param {string} ink
 */
export function drawUnitSymbol(symbol, ink) {
  if (symbol in SILHOUETTES) {
    return [svg("path", { d: SILHOUETTES[symbol], fill: ink, "fill-rule": "evenodd" })];
  }
  const { lines = "", solid = "", letters = "" } = UNITS[symbol] ?? {};
  return [
    svg("rect", { ...FRAME, fill: "#fff", "fill-opacity": 0.7, stroke: ink, "stroke-width": 2 }),
    stroke(lines, ink, 1.7, { "stroke-linejoin": "round" }),
    svg("path", { d: solid, fill: ink }),
    svg("text", { y: 4.7, "font-size": 13, fill: ink }, letters),
  ];
}
