/** @import { GameMap } from "../art/types.js" */
import { grow, HEX } from "../art/geometry.js";
import { Sheet } from "../art/sheet.js";
import { reference, svg } from "../art/svg.js";

/**
 * The owner's picture of a map, to lie over ours. Ours shows where the server lacks the picture.
 * @param {GameMap} map @param {Element} [names] ours, which give way to those in the picture
 */
export function drawScan(map, names) {
  if (!map.scan) return [];
  const { picture, x, y, width, height } = map.scan;
  const frame = svg("clipPath", {}, svg("rect", { ...grow(new Sheet(map).frame, 4) }));
  const image = svg("image", {
    class: "scan",
    href: `api/scans/${picture}`,
    preserveAspectRatio: "none",
    "clip-path": reference(frame),
    ...{ x: x * HEX, y: y * HEX, width: width * HEX, height: height * HEX },
  });
  image.addEventListener("load", () => names?.setAttribute("display", "none"));
  image.addEventListener("error", () => image.remove());
  return [frame, image];
}
