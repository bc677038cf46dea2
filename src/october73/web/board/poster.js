/** @import { Components, Unit } from "../types.js" */
import { svg } from "../art/svg.js";
import { Kit } from "../kit.js";
import { Layout } from "./layout.js";
import { Pieces } from "./pieces.js";

const SIZE = 1150;

/**
 * A picture of the thick of an opening position.
 * @param {Components} components @param {Unit[]} units
 */
export function poster(components, units) {
  const [map] = components.maps;
  const layout = new Layout([map]);
  const pieces = new Pieces(new Kit(components), layout, svg("g"));
  const shown = units.filter((unit) => unit.map === map.id);
  pieces.update(shown);
  const points = shown.map((unit) => layout.centre(unit.hex ?? ""));
  const corner = (/** @type {"x" | "y"} */ axis, /** @type {number} */ extent) => {
    const median = points.map((point) => point[axis]).sort((a, b) => a - b)[points.length >> 1];
    return Math.max(100, Math.min((median ?? extent / 2) - SIZE / 2, extent - SIZE - 100));
  };
  const { width, height } = layout.bounds;
  const viewBox = `${corner("x", width)} ${corner("y", height)} ${SIZE} ${SIZE}`;
  return svg(
    "svg",
    { viewBox, preserveAspectRatio: "xMidYMid slice" },
    layout.element,
    layout.names,
    pieces.element,
  );
}
