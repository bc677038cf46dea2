import { stroke, svg } from "./svg.js";

/** The frame of a unit symbol, centred on 0,0. */
const FRAME = { x: -17, y: -10, width: 34, height: 20 };

const CROSS = "M-17-10L17 10M-17 10L17-10";
const TRACKS = "M-6-5.5h12a5.5 5.5 0 0 1 0 11h-12a5.5 5.5 0 0 1 0-11z";
const WINGS = "M-6.5 8.6q3.25-4.6 6.5 0q3.25-4.6 6.5 0";

/**
 * What is drawn inside the frame, as lines and as solid shapes.
 * @type {Record<string, {lines?: string, solid?: string}>}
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
  artillery: { solid: "M-4.5 0a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0" },
  marine: { lines: "M0-4.5v12M-4-2h8M-8 2q2 5.5 8 5.5t8-5.5M0-4.5a1.6 1.6 0 1 1 .01 0" },
};

/**
 * Silhouettes, in about 52 by 28 units. Holes are cut by the even-odd rule.
 * @type {Record<string, string>}
 */
const SILHOUETTES = {
  aircraft:
    "M26 0q-5-2.3-13-2.4l-1-1.2h-5l-14-12.4h-4.5l3.5 12.6-7 .6-6-5.7h-3l2 6.5-2 .4v3.2l2 .4-2 6.5h3l6-5.7 7 .6-3.5 12.6h4.5l14-12.4h5l1-1.2q8-.1 13-2.4z",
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
  const { lines = "", solid = "" } = UNITS[symbol] ?? {};
  return [
    svg("rect", { ...FRAME, fill: "#fff", "fill-opacity": 0.55, stroke: ink, "stroke-width": 2 }),
    stroke(lines, ink, 1.7, { "stroke-linejoin": "round" }),
    svg("path", { d: solid, fill: ink }),
  ];
}
