/** @import { Unit } from "../types.js" */
/** @import { Kit } from "../kit.js" */
import { CARD, COUNTER, drawCounter } from "../art/counter.js";
import { grow } from "../art/geometry.js";
import { measure } from "../art/lettering.js";
import { SANS } from "../art/palette.js";
import { svg } from "../art/svg.js";

const BADGE = { size: 15, colour: "#fff", family: SANS, bold: true };

/**
 * A counter as it lies now: its face, a halo for the stylesheet to light, and its badges. These
 * stand in a row on its top edge, where they cover nothing.
 * @param {Kit} kit @param {Unit} unit
 */
export function drawPiece(kit, unit) {
  const marks = kit.marksOf(unit);
  let right = COUNTER / 2 + 4;
  const badges = marks
    .filter((mark) => mark.badge)
    .map(({ badge: text, harms }) => {
      const element = badge(text, right, -COUNTER / 2 - 7, harms ? "warning" : "");
      right -= pill(text).width;
      return element;
    });
  return [
    svg("rect", { ...CARD, class: "rim" }),
    svg("rect", { ...CARD, class: "halo" }),
    drawCounter(kit.counter(unit.id), unit.face),
    ...(marks.some((mark) => mark.spent) ? [svg("rect", { ...CARD, class: "spent" })] : []),
    ...badges,
  ];
}

/**
 * A few letters on a pill that ends at x.
 * @param {string} text @param {number} x @param {number} y @param {string} kind
 */
export function badge(text, x, y, kind) {
  const { narrowing, width } = pill(text);
  const type = { "font-family": SANS, "font-size": BADGE.size, "font-weight": "bold" };
  return svg(
    "g",
    { class: `badge ${kind}`, transform: `translate(${x - width / 2} ${y})` },
    svg("rect", { x: -width / 2, y: -9.5, width, height: 19, rx: 9.5 }),
    svg("text", { ...type, y: 5.3, transform: `scale(${narrowing} 1)` }, text),
  );
}

/** @param {string} text */
function pill(text) {
  const narrowing = text.length > 2 ? 0.78 : 1;
  return { narrowing, width: Math.max(19, 9 + narrowing * measure([text], BADGE).width) };
}

/** A piece on its own, for a panel.
 * @param {Kit} kit @param {Unit} unit @param {string} [name] if no text beside it gives one */
export function chip(kit, unit, name) {
  const { x, y, width, height } = grow(CARD, 6);
  const frame = { viewBox: `${x} ${y} ${width} ${height}`, overflow: "visible" };
  const picture = svg("svg", { ...frame, class: "chip", role: "img" }, ...drawPiece(kit, unit));
  return Object.assign(picture, name ? { ariaLabel: name } : { ariaHidden: "true" });
}
