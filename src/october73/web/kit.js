/** @import { Components, Unit } from "./types.js" */
import { capitalised } from "./dom.js";

const NEAR_HEXES = 3.5;

/** @template {{id: string}} T @param {T[]} items */
const byId = (items) => {
  const index = new Map(items.map((item) => [item.id, item]));
  return /** @type {(id: string) => T} */ ((id) => index.get(id));
};

/** A game's components, indexed for look-up. */
export class Kit {
  /** @param {Components} components */
  constructor(components) {
    this.components = components;
    this.counter = byId(components.counters);
    this.mark = byId(components.marks);
    this.phase = byId(components.phases);
    this.box = byId(components.boxes);
    this.hex = byId(components.maps.flatMap((map) => map.hexes));
    this.mapOf = new Map(components.maps.flatMap((map) => map.hexes.map(({ id }) => [id, map.id])));
    this.places = components.maps.flatMap((map) => map.places);
    const tables = components.charts.filter(({ headings }) => headings[0] === "Die");
    this.hasReconstructedTables = tables.some(({ sources }) => sources.includes("reconstructed"));
  }

  /** @param {Unit} unit */
  marksOf(unit) {
    return unit.marks.map(this.mark);
  }

  /** In a straight line, in hexes. A box or another map is infinitely far.
   * @param {string | null | undefined} place @param {string} hex */
  distance(place, hex) {
    if (!place || this.mapOf.get(place) !== this.mapOf.get(hex)) return Number.POSITIVE_INFINITY;
    const [from, to] = [this.hex(place), this.hex(hex)];
    return Math.hypot(from.x - to.x, from.y - to.y);
  }

  /** A hex's printed number, without the name of its map. @param {string} id */
  number(id) {
    return id.slice(id.lastIndexOf("-") + 1);
  }

  /** A hex's terrain and region. West and east mean something only where there is a canal.
   * @param {string} id */
  ground(id) {
    const { terrain, region } = this.hex(id);
    const { lines, hexsides } = this.#map(id);
    const hasCanal = [...lines, ...hexsides].some(({ kind }) => kind.endsWith("canal"));
    const isBank = ["west", "east"].includes(region);
    const where = isBank ? hasCanal && `${region} bank` : region !== terrain && capitalised(region);
    return [capitalised(terrain), where].filter(Boolean).join(", ");
  }

  /** What runs through a hex, or along its sides. @param {string} id */
  features(id) {
    const { lines, hexsides } = this.#map(id);
    const through = lines.filter(({ hexes }) => hexes.includes(id)).map(({ kind }) => kind);
    const sides = hexsides.filter(({ between }) => between.includes(id));
    const beside = sides.map(({ kind }) => `${kind} hexside`);
    return capitalised([...new Set([...through, ...beside])].join(", "));
  }

  /** @param {string} hex */
  #map(hex) {
    const { maps } = this.components;
    return maps.find(({ id }) => id === this.mapOf.get(hex)) ?? maps[0];
  }

  /** What is at a hex, or else the nearest named place. @param {string} hex */
  whereabouts(hex) {
    const here = this.places.filter((place) => place.hex === hex);
    const named = here.map(({ name, kind }) => (name ? `${name} (${kind})` : capitalised(kind)));
    if (named.length) return named.join(", ");
    const away = (/** @type {{hex: string}} */ place) => this.distance(place.hex, hex);
    const near = this.places.filter((place) => place.name && away(place) < NEAR_HEXES);
    const [nearest] = near.sort((a, b) => away(a) - away(b));
    return nearest ? `Near ${nearest.name}` : "";
  }

  /** What to call anything that an action can name. @param {string} id */
  name(id) {
    if (this.hex(id)) return this.number(id);
    return this.counter(id)?.name ?? this.box(id)?.title ?? this.components.terms[id] ?? id;
  }
}
