import { pair } from "./geometry.js";
import { hash } from "./noise.js";
import { stroke, svg } from "./svg.js";

const TILE = 240;

/**
 * Path data for marks strewn evenly, but not regularly, over a tile.
 * @param {number} count marks along a side
 * @param {number} seed
 * @param {(chance: number) => string} mark relative path data
 */
function strew(count, seed, mark) {
  const cell = TILE / count;
  let d = "";
  for (let i = 0; i < count * count; i++) {
    const row = Math.floor(i / count);
    const x = ((i % count) + 0.5 * (row % 2) + 0.6 * hash(i, seed)) * cell;
    const y = (row + 0.3 + 0.5 * hash(i, seed + 1)) * cell;
    // Repeated a tile to each side, so that a mark cut by the edge carries on in the next tile.
    for (const shift of [-TILE, 0, TILE]) {
      d += `M${pair({ x: x + shift, y })}${mark(hash(i, seed + 2))}`;
    }
  }
  return d;
}

/** Fields in strips, their furrows turning from one to the next. */
function fields() {
  const cell = TILE / 8;
  return Array.from({ length: 64 }, (_, i) => {
    const [x, y] = [(i % 8) * cell, Math.floor(i / 8) * cell];
    const furrows = [5, 11.5, 18, 24.5].map((step) =>
      hash(i, 3) < 0.5 ? `M${x + step} ${y + 3}v24` : `M${x + 3} ${y + step}h24`,
    );
    const plot = { x: x + 1, y: y + 1, width: cell - 2, height: cell - 2 };
    return [
      svg("rect", { ...plot, fill: "#8fae5a", opacity: 0.26 * hash(i, 4) }),
      stroke(furrows.join(""), "#7d9a4e", 0.8, { opacity: 0.45 * hash(i, 5) }),
    ];
  }).flat();
}

const TUFT = "m-8 0h16m-8-1.5v-7m-2.5 7l-2.5-5.5m7.5 5.5l2.5-5.5";
const CLINKERS = ["l2-4 5-1 3 4", "l4 3 5-2-1-4", "l1-4 4-1 2 3-3 3z", "l5-3 4 2"];

/** @type {Record<string, () => SVGElement[]>} */
const MARKS = {
  sand: () => [
    stroke(
      strew(26, 1, () => "h.01"),
      "#b98f3e",
      1.6,
      { opacity: 0.6 },
    ),
  ],
  marsh: () => [
    stroke(
      strew(9, 11, (chance) => `h${Math.round(7 + 13 * chance)}`),
      "#7fb0b8",
      1.2,
    ),
    stroke(
      strew(6, 21, () => TUFT),
      "#55836f",
      1.1,
    ),
  ],
  rough: () => [
    stroke(
      strew(10, 31, (chance) => (chance < 0.5 ? "l3-4 4 4" : "h.01m5 2h.01")),
      "#94794a",
      1.3,
      { opacity: 0.65 },
    ),
  ],
  lava: () => [
    stroke(
      strew(13, 41, (chance) => CLINKERS[Math.floor(chance * CLINKERS.length)]),
      "#5f5751",
      1.3,
      { opacity: 0.42 },
    ),
    stroke(
      strew(22, 51, () => "h.01"),
      "#4d4642",
      1.8,
      { opacity: 0.35 },
    ),
  ],
  cultivated: fields,
};

/**
 * The pattern printed over a look or cover, if it has one.
 * @param {string} name
 */
export function texture(name) {
  if (!(name in MARKS)) return undefined;
  const tile = { width: TILE, height: TILE, patternUnits: "userSpaceOnUse" };
  const patternTransform = `rotate(${name === "cultivated" ? -14 : 0})`;
  return svg("pattern", { ...tile, patternTransform, "stroke-linecap": "round" }, ...MARKS[name]());
}
