/** @import { Unit } from "../types.js" */
/** @import { Kit } from "../kit.js" */
import { COUNTER, drawCounter } from "../art/counter.js";
import { svg } from "../art/svg.js";

const HALF = COUNTER / 2;

/**
 * A counter as it lies now: its face, a halo for the stylesheet to light, and its badges.
 * @param {Kit} kit @param {Unit} unit
 */
export function drawPiece(kit, unit) {
  const marks = kit.marksOf(unit);
  const card = { x: -HALF, y: -HALF, width: COUNTER, height: COUNTER, rx: 5 };
  const badges = marks.filter((mark) => mark.badge);
  return [
    svg("rect", { ...card, class: "rim" }),
    svg("rect", { ...card, class: "halo" }),
    drawCounter(kit.counter(unit.id), unit.face),
    ...(marks.some((mark) => mark.spent) ? [svg("rect", { ...card, class: "spent" })] : []),
    ...badges.map((mark, i) => badge(mark.badge, HALF + 4, -12 + 19 * i, "warning")),
  ];
}

/**
 * A few letters on a pill that ends at x.
 * @param {string} text @param {number} x @param {number} y @param {string} kind
 */
export function badge(text, x, y, kind) {
  const width = 10 + 9 * text.length;
  return svg(
    "g",
    { class: `badge ${kind}`, transform: `translate(${x - width / 2} ${y})` },
    svg("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 }),
    svg("text", { y: 4.6 }, text),
  );
}

/** A piece on its own, for a panel.
 * @param {Kit} kit @param {Unit} unit @param {string} [name] if no text beside it gives one */
export function chip(kit, unit, name) {
  const viewBox = `${-HALF - 6} ${-HALF - 6} ${COUNTER + 12} ${COUNTER + 12}`;
  const picture = svg("svg", { viewBox, class: "chip", role: "img" }, ...drawPiece(kit, unit));
  return Object.assign(picture, name ? { ariaLabel: name } : { ariaHidden: "true" });
}
