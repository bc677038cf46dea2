/** @import { Box, GameMap, MapHex, Point } from "./types.js" */
import { centre, corners, distance, HEX } from "./geometry.js";

const FILE = Math.sqrt(3) / 2;

/** @type {(value: number, unit: number) => number} */
const snap = (value, unit) => Math.round(value / unit) * unit;

/** A map's hexes, indexed for drawing. */
export class Sheet {
  /** @type {Map<number, MapHex>} */
  #byPosition;
  /** @type {Map<string, MapHex>} */
  #byId;
  /** Steps to the six neighbours. Step i crosses the side from corner i to corner i + 1. */
  #steps;
  /** Every centre is a whole number of these across and down. */
  #pitch;

  /** @param {GameMap} map */
  constructor(map) {
    this.map = map;
    this.#pitch = map.pointy ? { x: 0.5, y: FILE } : { x: FILE, y: 0.5 };
    this.#steps = [0, 1, 2, 3, 4, 5]
      .map((i) => ((i + (map.pointy ? 1 : 0.5)) * Math.PI) / 3)
      .map((angle) => ({ x: Math.cos(angle), y: Math.sin(angle) }));
    this.#byId = new Map(map.hexes.map((hex) => [hex.id, hex]));
    this.#byPosition = new Map(map.hexes.map((hex) => [this.#key(hex), hex]));
    this.#bleed();
    this.#bleed();
    /** The hexes, and two nameless rings around them that carry the ground past the frame. */
    this.ground = [...this.#byPosition.values()];

    const points = map.hexes.flatMap((hex) => this.corners(hex));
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
   * A hex's corners, each exactly equal to its neighbours' own.
   * @param {Point} hex
   */
  corners(hex) {
    return corners(hex, 0, this.map.pointy).map(({ x, y }) => ({
      x: snap(x, (this.#pitch.x * HEX) / 3),
      y: snap(y, (this.#pitch.y * HEX) / 3),
    }));
  }

  /**
   * The way off the map from a hex on its edge, a step of 1.
   * @param {Point} hex
   * @returns {Point | undefined}
   */
  outward(hex) {
    const { x, y } = centre(hex);
    /** @type {(along: number, length: number) => number} */
    const past = (along, length) => Number(along > length - 1.1 * HEX) - Number(along < 1.1 * HEX);
    const across = past(x - this.frame.x, this.frame.width);
    const down = across ? 0 : past(y - this.frame.y, this.frame.height);
    return across || down ? { x: across, y: down } : undefined;
  }

  /**
   * The six neighbours, in the order of the sides.
   * @param {Point} hex
   */
  around(hex) {
    return this.#steps.map(({ x, y }) =>
      this.#byPosition.get(this.#key({ x: hex.x + x, y: hex.y + y })),
    );
  }

  /**
   * The hex under a point of the drawing.
   * @param {Point} point
   */
  under(point) {
    const [x, y] = [point.x / HEX, point.y / HEX];
    const near =
      this.#byPosition.get(this.#key({ x, y })) ??
      this.#byPosition.get(this.#key(this.map.pointy ? { x: x + 0.5, y } : { x, y: y + 0.5 }));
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

  /** @param {Point} hex */
  #key({ x, y }) {
    return Math.round(x / this.#pitch.x) * 1000 + Math.round(y / this.#pitch.y);
  }

  #bleed() {
    const edge = [...this.#byPosition.values()];
    // Along the files first, so that a coast meets those edges squarely.
    for (const side of this.map.pointy ? [2, 5, 0, 1, 3, 4] : [1, 4, 0, 2, 3, 5]) {
      for (const hex of edge) {
        const beyond = { x: hex.x + this.#steps[side].x, y: hex.y + this.#steps[side].y };
        if (this.#byPosition.has(this.#key(beyond))) continue;
        this.#byPosition.set(this.#key(beyond), { ...hex, ...beyond, id: "" });
      }
    }
  }
}
