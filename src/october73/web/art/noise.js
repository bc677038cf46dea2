/**
 * A fixed pseudo-random number from 0 to 1 for each pair of integers, so a map always looks the same.
 * @param {number} i
 * @param {number} j
 */
export function hash(i, j) {
  let bits = Math.imul(i, 0x27d4eb2d) ^ Math.imul(j + 0x3c6ef372, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const TILE = 64;
const SLOPES = Float32Array.from({ length: 2 * TILE * TILE }, (_, i) => 2 * hash(i, 0) - 1);

/** @type {(i: number, j: number, dx: number, dy: number) => number} */
function rise(i, j, dx, dy) {
  const at = 2 * ((j & (TILE - 1)) * TILE + (i & (TILE - 1)));
  return SLOPES[at] * dx + SLOPES[at + 1] * dy;
}

/**
 * Smooth gradient noise, from about -1 to 1, with bumps about 1 apart.
 * @param {number} x
 * @param {number} y
 */
export function noise(x, y) {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const dx = x - i;
  const dy = y - j;
  const u = dx * dx * (3 - 2 * dx);
  const v = dy * dy * (3 - 2 * dy);
  const upper = (1 - u) * rise(i, j, dx, dy) + u * rise(i + 1, j, dx - 1, dy);
  const lower = (1 - u) * rise(i, j + 1, dx, dy - 1) + u * rise(i + 1, j + 1, dx - 1, dy - 1);
  return 2 * ((1 - v) * upper + v * lower);
}
