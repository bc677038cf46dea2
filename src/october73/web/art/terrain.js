/** @import { MapHex } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, smoothPath } from "./geometry.js";
import { chains, outline, sidesWhere, weather } from "./outlines.js";
import { GROUND, SHALLOWS, SHORE } from "./palette.js";
import { reference, stroke, svg } from "./svg.js";
import { texture } from "./textures.js";

/** @type {Record<string, string>} */
const EDGES = {
  sand: "#d9b96c",
  rough: "#c4ad7c",
  hill: "#a17c4c",
  mountain: "#74523a",
  tel: "#8d6436",
  lava: "#7f766d",
  marsh: "#8fb29c",
  water: SHORE,
};

/**
 * An area of one look or cover: its colour, its edge and its texture.
 * @param {keyof typeof GROUND} name
 * @param {string} d
 */
export function patch(name, d) {
  const edge = { stroke: EDGES[name] ?? "none", "stroke-width": 1.6 };
  const area = svg(
    "g",
    { "fill-rule": "evenodd" },
    svg("path", { d, fill: GROUND[name], ...edge }),
  );
  const pattern = texture(name);
  if (pattern) area.append(pattern, svg("path", { d, fill: reference(pattern) }));
  return area;
}

/** @param {Sheet} sheet */
export function drawLand(sheet) {
  /** @type {(name: keyof typeof GROUND, has: (hex: MapHex) => boolean) => SVGGElement} */
  const layer = (name, has) => {
    // A layer runs on under the water that it mostly surrounds, so that no gap opens on the shore.
    /** @param {MapHex} hex */
    const reaches = (hex) => {
      if (hex.look !== "water") return has(hex);
      const shore = sheet
        .around(hex)
        .flatMap((land) => (land && land.look !== "water" ? land : []));
      return 2 * shore.filter(has).length > shore.length;
    };
    return patch(name, outline(sheet, reaches));
  };
  return svg(
    "g",
    {},
    svg("rect", { ...sheet.frame, fill: GROUND.plain }),
    layer("cultivated", (hex) => hex.cover === "cultivated"),
    layer("sand", (hex) => hex.look === "sand"),
    layer("marsh", (hex) => hex.look === "marsh"),
    layer("rough", (hex) => hex.look === "rough" || isRoughlyRinged(sheet, hex)),
    layer("lava", (hex) => hex.look === "lava"),
    layer("hill", (hex) => hex.look === "hill" || hex.look === "mountain"),
    layer("mountain", (hex) => hex.look === "mountain"),
    layer("tel", (hex) => hex.look === "tel"),
  );
}

/**
 * Rough ground runs on under the heights beside it, so that no sliver of plain parts them.
 * @param {Sheet} sheet
 * @param {MapHex} hex
 */
function isRoughlyRinged(sheet, hex) {
  const rough = sheet.around(hex).filter((other) => other?.look === "rough");
  return (hex.look === "hill" || hex.look === "mountain") && rough.length > 1;
}

/** @param {Sheet} sheet */
export function drawWater(sheet) {
  const coast = outline(sheet, (hex) => hex.look === "water");
  const bars = sandBars(sheet);
  const clip = svg("clipPath", {}, svg("path", { d: coast, "clip-rule": "evenodd" }));
  const shallows = [
    stroke(coast + bars, "#b6dae6", 84),
    stroke(coast + bars, "#c3e1e9", 44),
    stroke(coast + bars, SHALLOWS, 18),
  ];
  return svg(
    "g",
    { "stroke-linejoin": "round", "stroke-linecap": "round" },
    clip,
    svg("path", { d: coast, fill: GROUND.water, "fill-rule": "evenodd" }),
    svg("g", { "clip-path": reference(clip) }, ...shallows, stroke(bars, SHORE, 11)),
    stroke(coast, SHORE, 2),
    stroke(bars, GROUND.plain, 7.5),
  );
}

/**
 * Path data for the bars that part one kind of water from another, as a lagoon from the sea.
 * @param {Sheet} sheet
 */
function sandBars(sheet) {
  const water = sheet.ground.filter((hex) => hex.look === "water");
  const sides = sidesWhere(sheet, water, (a, b) => b?.look === "water" && a.terrain < b.terrain);
  return chains(sides)
    .map((chain) => {
      const last = chain.length - 1;
      const middles = chain.slice(1).map((corner, i) => between(chain[i], corner));
      const ashore = [between(chain[1], chain[0], 1.4), between(chain[last - 1], chain[last], 1.4)];
      const eased = middles.slice(1).map((middle, i) => between(middles[i], middle));
      return smoothPath([ashore[0], ...eased, ashore[1]].map(weather));
    })
    .join("");
}
