/** The units and hexes that a line of the log names, and how pointing at them shows on the map. */
/** @import { GameBoard } from "../board/board.js" */
/** @import { Kit } from "../kit.js" */
/** @import { LogEvent } from "../types.js" */
import { h } from "../dom.js";

/** An event's text, with each name in an element of its own. @param {Kit} kit @param {LogEvent} event */
export function withMentions(kit, { text, units, places }) {
  const ids = [...places, ...units.map(({ id }) => id)];
  const named = new Map(ids.map((id) => [kit.name(id), id]));
  const names = [...named.keys()].filter((name) => text.includes(name));
  if (!names.length) return [text];
  const longestFirst = names.sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((name) => name.replace(/[^\w ]/g, "\\$&"));
  return text
    .split(new RegExp(`(?<![\\w/])(${escaped.join("|")})(?!\\w)`))
    .map((part, i) => (i % 2 ? mention(kit, named.get(part) ?? "", part) : part));
}

/** Two maps may each have a hex of one number. @param {Kit} kit @param {string} id @param {string} name */
function mention(kit, id, name) {
  const map = kit.components.maps.find((it) => it.id === kit.mapOf.get(id));
  return h("span", { "data-mention": id, title: map?.title }, name);
}

/** A line's listeners. A unit is shown where it is now or, if it has left the map, where it was.
 * @param {GameBoard} board @param {LogEvent} event */
export function pointing(board, { kind, places }) {
  const [scene, route] = kind === "move" ? [places.slice(-1), places] : [places, []];
  const meant = (/** @type {Event} */ { target }) => {
    const { mention } = /** @type {HTMLElement} */ (target).dataset;
    const hexes = mention ? board.hexesOf([mention]) : [];
    return hexes.length ? hexes : scene;
  };
  return {
    onpointerover: (/** @type {Event} */ event) => {
      const hexes = meant(event);
      board.highlights.point(hexes, hexes === scene ? route : []);
    },
    onpointerleave: () => board.highlights.point([]),
    onclick: (/** @type {Event} */ event) => board.reveal(meant(event), Number.POSITIVE_INFINITY),
  };
}
