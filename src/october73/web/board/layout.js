/** @import { Box, GameMap, MapHex, Point } from "../art/types.js" */
/** @import { Names } from "../art/names.js" */
import { between, centre, corners, HEX, straightPath } from "../art/geometry.js";
import { drawMap } from "../art/map.js";
import { chains } from "../art/outlines.js";
import { svg } from "../art/svg.js";
import { drawScan } from "./scan.js";

const GUTTER = 60;

/** The same for two workings of one corner, which differ in their last digits. @param {Point} point */
const keyOf = ({ x, y }) => Math.round(x + 0.1) * 1e5 + Math.round(y + 0.1);

/** A game's maps laid side by side, and where each hex lies on them. */
export class Layout {
  /** @type {Map<string, Point & {hex: MapHex, map: GameMap}>} */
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
        this.#hexes.set(hex.id, { x: x + left, y: y + top, hex, map });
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
    return this.has(id) ? `${straightPath(this.#corners(id, inset))}Z` : "";
  }

  /** Path data for the border of all these hexes together. @param {string[]} ids */
  border(ids) {
    /** @type {Map<number, Point[]>} */
    const outer = new Map();
    for (const points of [...new Set(ids)].map((id) => this.#corners(id))) {
      for (const [i, from] of points.entries()) {
        const to = points[(i + 1) % 6];
        const key = keyOf(between(from, to));
        if (!outer.delete(key)) outer.set(key, [from, to]);
      }
    }
    return chains([...outer.values()], keyOf)
      .map((loop) => `${straightPath(loop)}Z`)
      .join("");
  }

  /** @param {string} id */
  #corners(id, inset = 0) {
    const placed = this.#hexes.get(id);
    return placed
      ? corners({ x: placed.x / HEX, y: placed.y / HEX }, inset, placed.map.pointy)
      : [];
  }

  /** In degrees, how the canal runs through a hex. @param {string} id */
  canalAt(id) {
    const lines = this.#hexes.get(id)?.map.lines ?? [];
    const canal = lines.find(({ kind, hexes }) => kind === "ship canal" && hexes.includes(id));
    const hexes = canal?.hexes ?? [id];
    const i = hexes.indexOf(id);
    const [from, to] = [hexes[i - 1], hexes[i + 1]].map((hex) => this.centre(hex ?? id));
    return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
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
