/** @import { Box, GameMap, MapHex, Point } from "../art/types.js" */
/** @import { Names } from "../art/names.js" */
import { centre, corners, HEX, straightPath } from "../art/geometry.js";
import { drawMap } from "../art/map.js";
import { svg } from "../art/svg.js";
import { drawScan } from "./scan.js";

const GUTTER = 60;

/** A game's maps laid side by side, and where each hex lies on them. */
export class Layout {
  /** @type {Map<string, Point & {hex: MapHex, map: GameMap, left: number, top: number}>} */
  #hexes = new Map();
  /** @type {Map<string, Box>} */
  frames = new Map();
  /** They change in play, so they are kept apart from the print. */
  names = svg("g", { class: "names" });
  /** @type {Map<GameMap, Names>} */
  #names = new Map();

  /** @param {GameMap[]} maps */
  constructor(maps) {
    this.element = svg("g");
    let [width, height] = [0, 0];
    for (const map of maps) {
      const { element, bounds, names } = drawMap(map);
      const [left, top] = [width - bounds.x, -bounds.y];
      const transform = `translate(${left} ${top})`;
      this.element.append(svg("g", { transform }, element, ...drawScan(map, names.element)));
      this.names.append(svg("g", { transform }, names.element));
      this.#names.set(map, names);
      for (const hex of map.hexes) {
        const { x, y } = centre(hex);
        this.#hexes.set(hex.id, { x: x + left, y: y + top, hex, map, left, top });
      }
      this.frames.set(map.id, { ...bounds, x: width, y: 0 });
      width += bounds.width + GUTTER;
      height = Math.max(height, bounds.height);
    }
    this.bounds = { x: 0, y: 0, width: width - GUTTER, height };
  }

  /** Move the names of places out from under the counters in these hexes. @param {string[]} ids */
  clearNames(ids) {
    const held = ids.flatMap((id) => this.#hexes.get(id) ?? []);
    for (const [map, names] of this.#names) {
      names.clearOf(held.filter((it) => it.map === map).map(({ hex }) => centre(hex)));
    }
  }

  /** @param {string} id */
  has(id) {
    return this.#hexes.has(id);
  }

  /** @param {string} id @returns {Point} */
  centre(id) {
    const { x, y } = this.#hexes.get(id) ?? { x: 0, y: 0 };
    return { x, y };
  }

  /** The map that a point is on, or beside. @param {Point} point */
  mapAt({ x }) {
    const frames = [...this.frames];
    return (frames.findLast(([, frame]) => frame.x - GUTTER / 2 <= x) ?? frames[0])[0];
  }

  /** @param {Point} point */
  frameAt(point) {
    return this.frames.get(this.mapAt(point)) ?? this.bounds;
  }

  /** Path data for a hex. @param {string} id */
  outline(id, inset = 0) {
    const placed = this.#hexes.get(id);
    if (!placed) return "";
    const { hex, map, left, top } = placed;
    return `${straightPath(corners(hex, inset, map.pointy).map(({ x, y }) => ({ x: x + left, y: y + top })))}Z`;
  }

  /** @param {Point} point */
  hexAt(point) {
    let [nearest, least] = [/** @type {string | null} */ (null), (0.58 * HEX) ** 2];
    for (const [id, { x, y }] of this.#hexes) {
      const squared = (x - point.x) ** 2 + (y - point.y) ** 2;
      if (squared < least) [nearest, least] = [id, squared];
    }
    return nearest;
  }

  /** The smallest box around these hexes' centres. @param {string[]} ids @returns {Box} */
  around(ids) {
    const points = ids.map((id) => this.centre(id));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }
}
