/** @import { Box, Point } from "./types.js" */

/** The distance between neighbouring hex centres, in drawing units. */
export const HEX = 100;

/**
 * @param {Point} hex in grid units
 * @returns {Point}
 */
export function centre(hex) {
  return { x: hex.x * HEX, y: hex.y * HEX };
}

/**
 * A hex's corners, clockwise from the east, or on a pointy map from just south of it.
 * @param {Point} hex in grid units
 * @param {number} [inset] how far to draw each side in
 * @param {boolean} [pointy] as the map says
 * @returns {Point[]}
 */
export function corners(hex, inset = 0, pointy = false) {
  const { x, y } = centre(hex);
  const radius = (HEX - 2 * inset) / Math.sqrt(3);
  return [0, 1, 2, 3, 4, 5]
    .map((i) => (pointy ? i + 0.5 : i))
    .map((i) => ({
      x: x + radius * Math.cos((i * Math.PI) / 3),
      y: y + radius * Math.sin((i * Math.PI) / 3),
    }));
}

/**
 * The point a given share of the way from a to b.
 * @param {Point} a
 * @param {Point} b
 * @returns {Point}
 */
export function between(a, b, share = 0.5) {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {Point} middle
 * @param {number} width
 * @returns {Box}
 */
export function boxAround(middle, width, height = width) {
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grow({ x, y, width, height }, margin) {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/**
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function enclosing(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * The area that two boxes share.
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** @param {Point} point */
export function pair({ x, y }) {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

/**
 * Path data for straight lines through the points.
 * @param {Point[]} points
 */
export function straightPath(points) {
  return `M${points.map(pair).join("L")}`;
}

/**
 * Path data for a curve through every point (a Catmull-Rom spline).
 * @param {Point[]} points
 */
export function smoothPath(points, closed = false) {
  const count = points.length;
  if (count === 0) return "";
  /** @param {number} i */
  const at = (i) => points[closed ? (i + count) % count : Math.max(0, Math.min(i, count - 1))];
  /** @type {(i: number, way: number) => string} */
  const handle = (i, way) =>
    pair({
      x: at(i).x + (at(i + way).x - at(i - way).x) / 6,
      y: at(i).y + (at(i + way).y - at(i - way).y) / 6,
    });
  let d = `M${pair(at(0))}`;
  for (let i = 0; i < (closed ? count : count - 1); i++) {
    d += `C${handle(i, 1)} ${handle(i + 1, -1)} ${pair(at(i + 1))}`;
  }
  return closed ? `${d}Z` : d;
}
