/** @import { Box, GameMap } from "./types.js" */
import { legendOf, sample } from "./legend.js";
import { letter } from "./lettering.js";
import { INK } from "./palette.js";
import { svg } from "./svg.js";

const CELL = { width: 290, height: 74 };
const TYPE = { size: 24, colour: INK, halo: "none" };

/**
 * The legend as it is printed under a map, in as many columns as there is room for.
 * @param {GameMap} map
 * @param {Omit<Box, "height">} room
 */
export function drawKey(map, { x, y, width }) {
  const entries = legendOf(map);
  const rows = Math.ceil(entries.length / Math.max(1, Math.floor(width / CELL.width)));
  const pitch = width / Math.ceil(entries.length / rows);
  const cells = entries.map(([name, look], i) => {
    const label = letter([name], { x: 0, y: 0 }, TYPE);
    label.setAttribute("text-anchor", "start");
    const at = [x + Math.floor(i / rows) * pitch + 36, y + ((i % rows) + 0.5) * CELL.height];
    return svg(
      "g",
      { transform: `translate(${at.join(" ")})` },
      svg("g", { transform: "scale(.6)" }, ...sample(look)),
      svg("g", { transform: "translate(48 0)" }, label),
    );
  });
  return { element: svg("g", {}, ...cells), height: rows * CELL.height };
}
