/** @import { Components, Unit } from "./types.js" */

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

  /** What to call anything that an action can name. @param {string} id */
  name(id) {
    if (this.hex(id)) return this.number(id);
    return this.counter(id)?.name ?? this.box(id)?.title ?? this.components.terms[id] ?? id;
  }
}
