/** @import { Kit } from "../kit.js" */
/** @import { View } from "../types.js" */
import { corners, straightPath } from "../art/geometry.js";
import { legendOf, swatch } from "../art/legend.js";
import { svg } from "../art/svg.js";
import { badge } from "../board/piece.js";
import { groupBy, h } from "../dom.js";

const LIGHTS = {
  offered: "A hex that you can choose. Among many, it has only a dot",
  "offered bad": "One that you can choose, at some risk: point at it to read what",
  "offered target": "An enemy that you can attack",
  flagged: "One that needs attention, or is part of a plan",
};

/** @param {string} viewBox @param {SVGElement} mark @param {string} meaning */
const entry = (viewBox, mark, meaning) =>
  h("li", {}, svg("svg", { viewBox, "aria-hidden": "true" }, mark), meaning);

/** @param {string} title @param {Node[]} entries */
const section = (title, entries) =>
  entries.length ? [h("h2", {}, title), h("ul", { class: "signs" }, entries)] : [];

/** @param {string} text @param {string} kind @param {string} meaning */
function tag(text, kind, meaning) {
  const pill = svg("g", { transform: "translate(30)" }, badge(text, 0, 0, kind));
  return entry("-30 -11 60 22", pill, meaning);
}

/** The key to each map, and to all that is drawn on it in play. @param {Kit} kit @param {View} view */
export function legend(kit, view) {
  const { maps, marks } = kit.components;
  const terrain = maps.flatMap((map) => {
    const keys = legendOf(map).map(([name, look]) => h("li", {}, swatch(look), name));
    return [
      h("h2", {}, map.title),
      h("ul", { class: "legend" }, keys),
      h("p", { class: "note" }, `A reconstructed map. ${map.credit}`),
    ];
  });
  const d = `${straightPath(corners({ x: 0, y: 0 }))}Z`;
  const lights = Object.entries(LIGHTS).map(([kind, meaning]) =>
    entry("-100 -56 200 112", svg("path", { d, class: kind }), meaning),
  );
  const states = marks.flatMap((it) =>
    it.badge ? tag(it.badge, it.harms ? "warning" : "", it.title) : [],
  );
  const markers = Object.values(view.markers).flat();
  const tags = [...groupBy(markers, (it) => it.badge.replace(/\d+/, "0"))].flatMap(
    ([text, [it]]) => (text ? tag(it.badge, it.side ?? "", it.title) : []),
  );
  return [
    ...terrain,
    ...section("On a counter", states),
    h("p", { class: "note" }, "A dark foot is the weak side. A grey counter has had its go."),
    ...section("In a hex, as things stand", tags),
    ...section("Lit hexes", lights),
  ];
}
