/** @import { Decision, View } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { between, smoothPath, straightPath } from "../art/geometry.js";
import { svg } from "../art/svg.js";
import { groupBy } from "../dom.js";
import { badge } from "./piece.js";

/** Replace only the parts that differ, since the browser draws again whatever they cover.
 * @param {Element} group @param {...Element} parts */
function renew(group, ...parts) {
  for (const [i, part] of parts.entries()) {
    const old = group.children[i];
    if (!old) group.append(part);
    else if (!old.isEqualNode(part)) old.replaceWith(part);
  }
  while (group.childElementCount > parts.length) group.lastElementChild?.remove();
}

/** What the current decision, and the pointer, draw beneath and above the counters. */
export class Highlights {
  #offered = svg("g");
  #pointed = svg("g");
  #marked = svg("g");
  #route = svg("g");
  #march = svg("g", { class: "march" });
  below = svg("g", {}, this.#offered, this.#pointed);
  above = svg("g", {}, this.#marked, this.#route, this.#march);

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
  }

  /** @param {Decision | null} decision @param {View["markers"]} markers @param {Set<string>} hostile hexes that the enemy holds */
  show(decision, markers, hostile) {
    const hexes = (decision?.choices ?? []).filter(({ target }) => this.layout.has(target));
    const kinds = groupBy(hexes, (c) => (hostile.has(c.target) ? "target" : (c.tone ?? "neutral")));
    const faint =
      decision?.drafting || !decision?.verbs.some((verb) => verb.takes === "unit") ? "" : "faint";
    renew(
      this.#offered,
      ...[...kinds].map(([kind, choices]) =>
        this.#hexes(
          choices.map(({ target }) => target),
          `offered ${kind} ${faint}`,
          3,
        ),
      ),
    );
    renew(
      this.#marked,
      ...Object.entries(markers).flatMap(([hex, all]) => this.#markers(hex, all)),
      this.#hexes(Object.keys(decision?.flags ?? {}), "flagged", 1),
      ...(decision?.arrows ?? []).map(([from, to]) => this.#arrow(from, to)),
    );
    this.#route.replaceChildren();
  }

  /** @param {string[]} hexes @param {string[]} [route] */
  point(hexes, route = []) {
    renew(this.#pointed, this.#hexes(hexes, "pointed", 1));
    renew(this.#route, ...this.#line(route));
  }

  /** The routes of a march, each with a ring where it ends. @param {string[][]} routes */
  trace(routes) {
    const ends = routes.flatMap((route) => route.slice(-1));
    const rings = ends.length ? [this.#hexes(ends, "halt", 6)] : [];
    this.#march.replaceChildren(...routes.flatMap((route) => this.#line(route)), ...rings);
  }

  /** @param {string[]} route */
  #line(route) {
    const path = route.filter((hex) => this.layout.has(hex));
    const d = smoothPath(path.map((hex) => this.layout.centre(hex)));
    return path.length ? ["route-edge", "route"].map((it) => svg("path", { d, class: it })) : [];
  }

  /** @param {string[]} hexes @param {string} kind @param {number} inset */
  #hexes(hexes, kind, inset) {
    return svg("path", {
      d: hexes.map((hex) => this.layout.outline(hex, inset)).join(""),
      class: kind,
    });
  }

  /** @param {string} hex @param {View["markers"][string]} markers */
  #markers(hex, markers) {
    const { x, y } = this.layout.centre(hex);
    return markers.map((marker, i) =>
      badge(marker.badge, x - (i ? 32 : 23), y - 2 - 20 * i, marker.side ?? ""),
    );
  }

  /** @param {string} from @param {string} to */
  #arrow(from, to) {
    const [start, end] = [this.layout.centre(from), this.layout.centre(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
    const { x, y } = between(start, end, 30 / length);
    const tip = length - 52;
    const half = [
      [0, 5],
      [tip - 20, 5],
      [tip - 20, 15],
    ];
    const outline = [...half, [tip, 0], ...half.toReversed().map(([a, b]) => [a, -b])];
    const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return svg("path", {
      d: `${straightPath(outline.map(([x, y]) => ({ x, y })))}Z`,
      class: "arrow",
      transform: `translate(${x} ${y}) rotate(${angle})`,
    });
  }
}
