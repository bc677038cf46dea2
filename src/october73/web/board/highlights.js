/** @import { Choice, Decision, Marker, Row, View } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { between, pair, smoothPath, straightPath } from "../art/geometry.js";
import { pontoons, ruin } from "../art/landmarks.js";
import { svg } from "../art/svg.js";
import { groupBy } from "../dom.js";
import { isRoutine, targetOf } from "../draft.js";
import { badge } from "./piece.js";

const FEW_HEXES = 12;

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
  #works = svg("g");
  #offered = svg("g");
  #pointed = svg("g");
  #flagged = svg("g");
  #marked = svg("g");
  #route = svg("g");
  #march = svg("g", { class: "march" });
  aids = { below: svg("g"), above: svg("g") };
  below = svg("g", {}, this.#works, this.aids.below, this.#offered, this.#pointed);
  above = svg("g", {}, this.#flagged, this.aids.above, this.#marked, this.#route, this.#march);

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
  }

  /** @param {View} view */
  show(view) {
    const { decision, markers } = view;
    const all = Object.entries(markers);
    renew(this.#works, ...all.flatMap(([hex, here]) => this.#worksIn(hex, here)));
    renew(this.#offered, ...(decision ? this.#offers(decision, view) : []));
    renew(this.#flagged, this.#hexes(Object.keys(decision?.flags ?? {}), "flagged", 1));
    renew(
      this.#marked,
      ...all.flatMap(([hex, here]) => this.#markers(hex, here)),
      ...this.#counts(decision?.sheet?.rows ?? []),
      ...(decision?.arrows ?? []).map(([from, to]) => this.#arrow(from, to)),
    );
    this.#route.replaceChildren();
  }

  /** Among many, a vacant hex gets only a dot, since it is its terrain that is being weighed.
   * @param {Decision} decision @param {View} view */
  #offers(decision, { units, side }) {
    const { layout } = this;
    const choices = decision.choices.filter(({ target }) => layout.has(target));
    const held = groupBy(units, ({ hex }) => hex);
    const kindOf = (/** @type {Choice} */ { target, tone }) => {
      const here = held.get(target);
      if (here?.some((unit) => unit.side !== side && unit.face.factors)) return "target";
      if (tone === "bad") return "bad";
      return here || choices.length <= FEW_HEXES ? "plain" : "dots";
    };
    return [...groupBy(choices, kindOf)].map(([kind, alike]) => {
      const hexes = alike.map(({ target }) => target);
      const isAside = isRoutine(decision) && alike.every(({ path }) => path?.length);
      const look = `offered ${kind} ${isAside ? "faint" : ""}`;
      if (kind !== "dots") return this.#hexes(hexes, look, 3);
      const d = hexes.map((hex) => `M${pair(layout.centre(hex))}h0`).join("");
      return svg("path", { d, class: look });
    });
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

  /** @param {string} hex @param {Marker[]} markers */
  #markers(hex, markers) {
    const { x, y } = this.layout.centre(hex);
    return markers
      .filter((marker) => marker.badge)
      .map((marker, i) =>
        badge(marker.badge, x - (i ? 32 : 23), y - 2 - 20 * i, marker.side ?? ""),
      );
  }

  /** What has been built or wrecked since the map was printed. @param {string} hex @param {Marker[]} markers */
  #worksIn(hex, markers) {
    const { layout } = this;
    const look = markers.find((marker) => marker.look)?.look;
    if (!look) return [];
    const turn = look === "bridge" ? layout.canalAt(hex) + 90 : 0;
    const transform = `translate(${pair(layout.centre(hex))}) rotate(${turn})`;
    return svg("g", { transform }, ...(look === "bridge" ? pontoons() : ruin()));
  }

  /** How many units a plan sends to each hex. @param {Row[]} rows */
  #counts(rows) {
    const sent = rows.filter(({ steps }) => steps.length === 1);
    return [...groupBy(sent, ({ steps }) => targetOf(steps[0]))].flatMap(([hex, here]) => {
      const { x, y } = this.layout.centre(hex);
      const count = here.flatMap(({ units }) => units).length;
      return this.layout.has(hex) ? badge(`×${count}`, x + 50, y + 36, "planned") : [];
    });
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
