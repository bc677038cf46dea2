/** SHA-256 and HMAC. Browsers withhold theirs on plain HTTP, which a home network uses. */

const PRIMES = Array.from({ length: 310 }, (_, i) => i + 2).filter((n, _, all) =>
  all.every((divisor) => divisor >= n || n % divisor),
);
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number[]} turns */
const spun = (word, ...turns) =>
  turns.reduce((sum, by) => sum ^ ((word >>> by) | (word << (32 - by))), 0);

/** @param {number[]} bytes @returns {number[]} */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let block = 0; block < padded.length; block += 64) {
    const words = Array.from({ length: 16 }, (_, i) => message.getInt32(block + 4 * i));
    for (let i = 16; i < 64; i++) {
      const [early, late] = [words[i - 15], words[i - 2]];
      const mixed = (spun(early, 7, 18) ^ (early >>> 3)) + (spun(late, 17, 19) ^ (late >>> 10));
      words[i] = (words[i - 16] + words[i - 7] + mixed) | 0;
    }
    const stirred = words.reduce(([a, b, c, d, e, f, g, h], word, i) => {
      const first = h + spun(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + ROUNDS[i] + word;
      const second = spun(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
      return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }, state);
    state = state.map((word, i) => (word + stirred[i]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

/** @param {number[]} key of at most 64 bytes @param {number[]} message */
export function hmac(key, message) {
  const padded = (/** @type {number} */ mask) =>
    Array.from({ length: 64 }, (_, i) => (key[i] ?? 0) ^ mask);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}
