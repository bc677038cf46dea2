/** What one drag of the pointer does to a map. Each shows itself as it goes, and is applied at its end. */
/** @import { GameMap, Point } from "../art/types.js" */
/** @import { Layout } from "../board/layout.js" */
/** @import { Fields, Grid } from "./types.js" */
import { between, centre, distance, HEX, straightPath } from "../art/geometry.js";
import { Sheet } from "../art/sheet.js";
import { appended, hexNumber, plain, rewritten } from "./grids.js";
import { hexesIn, runsOf } from "./map-model.js";

/** A map as it lies in the viewport. */
export class Surface {
  /** @param {GameMap} map @param {Layout} layout */
  constructor(map, layout) {
    this.map = map;
    this.layout = layout;
    this.sheet = new Sheet(map);
    const [drawn, own] = [layout.centre(map.hexes[0].id), centre(map.hexes[0])];
    this.corner = { x: drawn.x - own.x, y: drawn.y - own.y };
  }

  /** @param {Point} point */
  hexAt({ x, y }) {
    return this.sheet.under({ x: x - this.corner.x, y: y - this.corner.y })?.id ?? "";
  }

  /** @param {string} hex */
  around(hex) {
    return this.sheet.around(this.sheet.hex(hex)).flatMap((it) => it?.id || []);
  }
}

/** @param {string} a @param {string} b */
const sideOf = (a, b) => `${[a, b].sort()}`;

/** Terrain, region or cover. */
export class Painting {
  /** @type {Set<string>} */
  #hexes = new Set();
  kind = "area";

  /** @param {Surface} surface @param {"terrain" | "region" | "cover"} column @param {Fields} fields
   * @param {string} brush how many rings it takes around a hex, or "fill" */
  constructor(surface, column, fields, brush) {
    this.surface = surface;
    this.column = column;
    this.fields = fields;
    this.brush = brush;
  }

  /** @param {Point} point */
  add(point) {
    const { surface, brush } = this;
    const hex = surface.hexAt(point);
    if (!hex || (brush === "fill" && this.#hexes.size)) return;
    let reached = [hex];
    for (let ring = 0; ring < +brush; ring++)
      reached = reached.flatMap((it) => [it, ...surface.around(it)]);
    for (const each of brush === "fill" ? this.#flood(hex) : reached) this.#hexes.add(each);
  }

  /** As far as the ground is alike, and no hexside is in the way. @param {string} start */
  #flood(start) {
    const { surface, column } = this;
    const walls = new Set(surface.map.hexsides.map(({ between }) => sideOf(...between)));
    const like = (/** @type {string} */ id) => {
      const hex = surface.sheet.hex(id);
      return `${hex[column]} ${hex.look === "water"}`;
    };
    const found = new Set([start]);
    for (const hex of found) {
      for (const next of surface.around(hex)) {
        if (like(next) === like(start) && !walls.has(sideOf(hex, next))) found.add(next);
      }
    }
    return found;
  }

  get path() {
    return [...this.#hexes].map((hex) => this.surface.layout.outline(hex)).join("");
  }

  /** @param {Grid} grid */
  apply(grid) {
    const unlisted = new Set(this.#hexes);
    const painted = rewritten(grid, (row) =>
      unlisted.delete(hexNumber(row.hex)) ? { ...row, ...this.fields } : row,
    );
    return appended(
      painted,
      [...unlisted].map((hex) => ({ hex, ...this.fields })),
    );
  }
}

/** A road or another line, from centre to centre. */
export class Routing {
  /** @type {string[]} */
  #hexes = [];
  kind = "line";

  /** @param {Surface} surface @param {Fields | null} fields null erases */
  constructor(surface, fields) {
    this.surface = surface;
    this.fields = fields;
  }

  /** @param {Point} point */
  add(point) {
    const [{ surface }, hexes] = [this, this.#hexes];
    const [hex, last] = [surface.hexAt(point), hexes.at(-1)];
    // A hex that is only clipped at a corner is not meant.
    if (!hex || (last && distance(point, surface.layout.centre(hex)) > 0.46 * HEX)) return;
    if (hex === hexes.at(-2)) hexes.pop();
    else if (!last || surface.around(last).includes(hex)) hexes.push(hex);
    else if (hex !== last) {
      const next = surface.around(last).map((it) => surface.layout.centre(it));
      this.add(next.reduce((a, b) => (distance(a, point) < distance(b, point) ? a : b)));
    }
  }

  get path() {
    const points = this.#hexes.map((hex) => this.surface.layout.centre(hex));
    return points.length ? straightPath([points[0], ...points]) : "";
  }

  /** @param {Grid} grid */
  apply(grid) {
    const hexes = this.#hexes;
    if (this.fields)
      return hexes.length > 1 ? appended(grid, [{ ...this.fields, hexes: hexes.join(" ") }]) : grid;
    const steps = new Set(hexes.slice(1).map((hex, i) => sideOf(hexes[i], hex)));
    /** @type {(a: string, b: string) => boolean} */
    const holds = (a, b) => (steps.size ? !steps.has(sideOf(a, b)) : ![a, b].includes(hexes[0]));
    return rewritten(grid, (row) => {
      const whole = hexesIn(row.hexes);
      const runs = runsOf(whole, holds);
      return runs[0]?.length === whole.length
        ? row
        : runs.map((run) => ({ ...row, hexes: run.join(" ") }));
    });
  }
}

/** Hexsides. Each is listed from the hex that the pointer was in. */
export class Edging {
  /** @type {Map<string, [string, string]>} */
  #sides = new Map();
  kind = "line";

  /** @param {Surface} surface @param {Fields | null} fields null erases */
  constructor(surface, fields) {
    this.surface = surface;
    this.fields = fields;
  }

  /** @param {Point} point */
  add(point) {
    const { surface } = this;
    const hex = surface.hexAt(point);
    for (const other of hex ? surface.around(hex) : []) {
      const middle = between(surface.layout.centre(hex), surface.layout.centre(other));
      if (distance(point, middle) < 0.22 * HEX && !this.#sides.has(sideOf(hex, other))) {
        this.#sides.set(sideOf(hex, other), [hex, other]);
      }
    }
  }

  get path() {
    const halfSide = 1 / Math.sqrt(12);
    const sides = [...this.#sides.values()].map((hexes) => {
      const [a, b] = hexes.map((hex) => this.surface.layout.centre(hex));
      const { x, y } = between(a, b);
      const ends = [halfSide, -halfSide].map((k) => ({
        x: x + k * (a.y - b.y),
        y: y + k * (b.x - a.x),
      }));
      return straightPath(ends);
    });
    return sides.join("");
  }

  /** @param {Grid} grid */
  apply(grid) {
    const { fields } = this;
    const isReplaced = (/** @type {Fields} */ { hex, neighbour, kind }) =>
      this.#sides.has(sideOf(hexNumber(hex), hexNumber(neighbour))) &&
      (!fields || plain(kind) === fields.kind);
    const drawn = [...this.#sides.values()].map(([hex, neighbour]) => ({
      hex,
      neighbour,
      ...fields,
    }));
    return rewritten(grid, (row) => (isReplaced(row) ? [] : row), fields ? drawn : []);
  }
}
