/** @import { MapHex, Point } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { between, pair, smoothPath } from "./geometry.js";
import { noise } from "./noise.js";

/**
 * Join hexsides end to end. A loop ends on the corner where it began.
 * @param {Point[][]} sides each a pair of corners
 * @param {(corner: Point) => string | number} [keyOf]
 * @returns {Point[][]}
 */
export function chains(sides, keyOf = pair) {
  /** @type {Map<string | number, Point[][]>} */
  const meeting = new Map();
  for (const side of sides) {
    for (const end of side) meeting.set(keyOf(end), [...(meeting.get(keyOf(end)) ?? []), side]);
  }
  const unused = new Set(sides);
  /** @param {Point[]} chain */
  const extend = (chain) => {
    for (;;) {
      const end = keyOf(chain[chain.length - 1]);
      const side = meeting.get(end)?.find((candidate) => unused.has(candidate));
      if (!side) return chain;
      unused.delete(side);
      chain.push(keyOf(side[0]) === end ? side[1] : side[0]);
    }
  };
  const found = [];
  for (const side of unused) {
    unused.delete(side);
    found.push(extend(extend([...side]).reverse()));
  }
  return found;
}

/**
 * The sides of the given hexes that pass a test, each as a pair of corners.
 * @param {Sheet} sheet
 * @param {MapHex[]} hexes
 * @param {(hex: MapHex, neighbour: MapHex | undefined) => boolean} test
 */
export function sidesWhere(sheet, hexes, test) {
  return hexes.flatMap((hex) =>
    sheet.around(hex).flatMap((neighbour, i) => {
      if (!test(hex, neighbour)) return [];
      const points = sheet.corners(hex);
      return [[points[i], points[(i + 1) % 6]]];
    }),
  );
}

/**
 * Move each point of a loop a share of the way to the middle of its neighbours.
 * @param {Point[]} loop
 * @param {number} share
 */
function relax(loop, share) {
  const last = loop.length - 1;
  return loop.map((point, i) =>
    between(point, between(loop[i - 1] ?? loop[last], loop[i + 1] ?? loop[0]), share),
  );
}

/**
 * Nudge a point by an amount that depends only on where it is, so that shared edges still meet.
 * @param {Point} point
 * @returns {Point}
 */
export function weather({ x, y }) {
  return {
    x: x + 8 * noise(x / 110, y / 110) + 4.5 * noise(x / 37 + 9, y / 37),
    y: y + 8 * noise(x / 110 + 31, y / 110) + 4.5 * noise(x / 37, y / 37 + 17),
  };
}

/**
 * Path data for a natural edge round the chosen hexes, to be filled by the even-odd rule.
 * It keeps near the middle of every hexside and cuts corners, so no hex's terrain is in doubt.
 * @param {Sheet} sheet
 * @param {(hex: MapHex) => boolean} isInside
 */
export function outline(sheet, isInside) {
  const sides = sidesWhere(sheet, sheet.ground.filter(isInside), (_, to) => !(to && isInside(to)));
  return chains(sides)
    .map((loop) => {
      // Pulling in and pushing out by turns flattens the grid's scallops but shrinks no lake.
      const middles = [0.5, -0.58, 0.5, -0.58].reduce(
        relax,
        loop.slice(1).map((corner, i) => between(loop[i], corner)),
      );
      /** @param {number} i */
      const at = (i) => middles[(i + middles.length) % middles.length];
      const points = middles.flatMap((middle, i) => [
        middle,
        between(between(at(i - 1), at(i + 2)), between(middle, at(i + 1)), 1.125),
      ]);
      return smoothPath(points.map(weather), true);
    })
    .join("");
}
