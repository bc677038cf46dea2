/** @import { Box, GameMap, MapHex, Point } from "./types.js" */
import { centre, corners, distance, HEX } from "./geometry.js";

const COLUMN = Math.sqrt(3) / 2;

/** Steps to the six neighbours. Step i crosses the side from corner i to corner i + 1. */
const STEPS = [
  { x: COLUMN, y: 0.5 },
  { x: 0, y: 1 },
  { x: -COLUMN, y: 0.5 },
  { x: -COLUMN, y: -0.5 },
  { x: 0, y: -1 },
  { x: COLUMN, y: -0.5 },
];

/** @param {Point} hex */
const key = ({ x, y }) => Math.round(x / COLUMN) * 1000 + Math.round(2 * y);

/** A map's hexes, indexed for drawing. */
export class Sheet {
  /** @type {Map<number, MapHex>} */
  #byPosition;
  /** @type {Map<string, MapHex>} */
  #byId;

  /** @param {GameMap} map */
  constructor(map) {
    this.map = map;
    this.#byId = new Map(map.hexes.map((hex) => [hex.id, hex]));
    this.#byPosition = new Map(map.hexes.map((hex) => [key(hex), hex]));
    this.#bleed();
    this.#bleed();
    /** The hexes, and two nameless rings around them that carry the ground past the frame. */
    this.ground = [...this.#byPosition.values()];

    const points = map.hexes.flatMap((hex) => corners(hex));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    /** @type {Box} */
    this.frame = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }

  /** @param {string} id */
  hex(id) {
    const hex = this.#byId.get(id);
    if (!hex) throw new Error(`${this.map.title} has no hex ${id}.`);
    return hex;
  }

  /**
   * The six neighbours, in the order of the sides.
   * @param {Point} hex
   */
  around(hex) {
    return STEPS.map(({ x, y }) => this.#byPosition.get(key({ x: hex.x + x, y: hex.y + y })));
  }

  /**
   * The hex under a point of the drawing.
   * @param {Point} point
   */
  under(point) {
    const x = Math.round(point.x / HEX / COLUMN) * COLUMN;
    const y = Math.floor((2 * point.y) / HEX) / 2;
    const near =
      this.#byPosition.get(key({ x, y })) ?? this.#byPosition.get(key({ x, y: y + 0.5 }));
    if (!near) return undefined;
    const candidates = [near, ...this.around(near).filter((hex) => hex !== undefined)];
    return candidates.reduce((a, b) =>
      distance(centre(a), point) <= distance(centre(b), point) ? a : b,
    );
  }

  /**
   * Whether a box lies inside the frame and on one body of water.
   * @param {Box} box
   */
  isAfloat(box) {
    const body = this.under(box);
    if (body?.look !== "water") return false;
    const [across, down] = [box.width, box.height].map((side) => Math.ceil((2 * side) / HEX));
    for (let i = 0; i <= across; i++) {
      for (let j = 0; j <= down; j++) {
        const hex = this.under({
          x: box.x + (box.width * i) / across,
          y: box.y + (box.height * j) / down,
        });
        if (!hex?.id || hex.terrain !== body.terrain) return false;
      }
    }
    return true;
  }

  #bleed() {
    const edge = [...this.#byPosition.values()];
    // North and south first, so that a coast meets those edges squarely.
    for (const side of [1, 4, 0, 2, 3, 5]) {
      for (const hex of edge) {
        const beyond = { x: hex.x + STEPS[side].x, y: hex.y + STEPS[side].y };
        if (this.#byPosition.has(key(beyond))) continue;
        this.#byPosition.set(key(beyond), { ...hex, ...beyond, id: "" });
      }
    }
  }
}
