/** @import { Sheet } from "./sheet.js" */
/** @import { MapHex } from "./types.js" */
import { centre, HEX } from "./geometry.js";
import { noise } from "./noise.js";
import { svg } from "./svg.js";

/** Drawing units to a pixel. Shading is soft, so a coarse bitmap stands enlargement. */
const PIXEL = 6;
/** How many pixels away a hex still shapes the ground. */
const REACH = Math.round((1.25 * HEX) / PIXEL);
const LIGHT = [255, 250, 232];
const SHADE = [88, 60, 44];

/** @type {Record<string, number>} */
const RUGGEDNESS = { lava: 0.62, rough: 0.6, hill: 1, mountain: 1.15 };

/**
 * High ground is rugged even where the rules call it clear.
 * @param {MapHex} hex
 */
const ruggedness = ({ look, height }) =>
  RUGGEDNESS[look] ?? Math.min(1, Math.max(height > 500 ? 0.3 : 0, (height - 1050) / 600));

/**
 * Shaded relief, lit from the north-west, as one translucent bitmap.
 * @param {Sheet} sheet
 */
export function drawRelief(sheet) {
  const canvas = document.createElement("canvas");
  const width = Math.ceil(sheet.frame.width / PIXEL);
  const height = Math.ceil(sheet.frame.height / PIXEL);
  Object.assign(canvas, { width, height });
  const ground = surface(sheet, width, height);
  const image = new ImageData(width, height);
  for (let i = width + 1; i < ground.length - width - 1; i++) {
    if ((i + 1) % width < 2) continue; // an edge pixel has no slope to read
    const facing = ground[i + 1] - ground[i - 1] + ground[i + width] - ground[i - width];
    const colour = facing > 0 ? LIGHT : SHADE;
    const steepness = Math.abs(facing);
    image.data[4 * i] = colour[0];
    image.data[4 * i + 1] = colour[1];
    image.data[4 * i + 2] = colour[2];
    image.data[4 * i + 3] = (215 * steepness) / (steepness + 135);
  }
  // A canvas kept off the graphics card is read back faster.
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return svg("image", { ...sheet.frame, href: canvas.toDataURL(), preserveAspectRatio: "none" });
}

/**
 * A height in metres for each pixel. The map gives one a hex; crags and dunes are decoration.
 * @param {Sheet} sheet
 * @param {number} width
 * @param {number} height
 */
function surface(sheet, width, height) {
  const { metres, hill, sand, tel } = blend(sheet, width, height);
  for (let i = 0; i < metres.length; i++) {
    const x = ((i % width) * PIXEL) / HEX;
    const y = (Math.floor(i / width) * PIXEL) / HEX;
    if (hill[i] > 0.01)
      metres[i] += hill[i] ** 2 * (90 + (70 + Math.min(metres[i], 1300) / 7) * crags(x, y));
    if (tel[i] > 0.01) metres[i] += tel[i] * (330 + 70 * crags(2 * x, 2 * y));
    if (sand[i] > 0.01) metres[i] += sand[i] ** 2 * 34 * dunes(x, y);
  }
  return metres;
}

/** @type {(x: number, y: number) => number} */
function crags(x, y) {
  const ridge = 1 - Math.abs(noise(0.6 * x + 0.3 * y, 0.6 * y - 0.3 * x));
  const spur = 1 - Math.abs(noise(1.5 * x - 0.7 * y + 7, 1.5 * y + 0.7 * x));
  return ridge * (ridge + 0.55 * spur * spur + 0.13 * noise(4.1 * x, 4.1 * y));
}

/** @type {(x: number, y: number) => number} */
function dunes(x, y) {
  return 1 - Math.abs(noise(0.55 * x - 0.2 * y, 2.1 * y + 0.7 * x + 0.5 * noise(1.3 * x, 1.3 * y)));
}

/**
 * Spread each hex's height, and how far it is hill, sand or tel, smoothly over the pixels around it.
 * @param {Sheet} sheet
 * @param {number} width
 * @param {number} height
 */
function blend(sheet, width, height) {
  const [weights, metres, hill, sand, tel] = [0, 1, 2, 3, 4].map(
    () => new Float32Array(width * height),
  );
  for (const hex of sheet.ground) {
    const x = Math.round((centre(hex).x - sheet.frame.x) / PIXEL);
    const y = Math.round((centre(hex).y - sheet.frame.y) / PIXEL);
    stamp(weights, width, x, y, 1);
    stamp(metres, width, x, y, hex.height);
    stamp(hill, width, x, y, ruggedness(hex));
    stamp(sand, width, x, y, Number(hex.look === "sand"));
    stamp(tel, width, x, y, Number(hex.look === "tel"));
  }
  for (const field of [metres, hill, sand, tel]) {
    for (let i = 0; i < field.length; i++) field[i] /= weights[i];
  }
  return { metres, hill, sand, tel };
}

/** A soft round brush, as rows of weights, each as long as the circle is wide there. */
const BRUSH = Array.from({ length: 2 * REACH + 1 }, (_, row) => {
  const half = Math.floor(Math.sqrt(REACH ** 2 - (row - REACH) ** 2));
  return Float32Array.from({ length: 2 * half + 1 }, (_, column) => {
    return (1 - ((column - half) ** 2 + (row - REACH) ** 2) / REACH ** 2) ** 3;
  });
});

/** @type {(field: Float32Array, width: number, x: number, y: number, amount: number) => void} */
function stamp(field, width, x, y, amount) {
  if (!amount) return;
  const bottom = Math.min(field.length / width - 1, y + REACH);
  for (let row = Math.max(0, y - REACH); row <= bottom; row++) {
    const weights = BRUSH[row - y + REACH];
    const left = x - (weights.length >> 1);
    const [start, end] = [row * width + left, Math.min(weights.length, width - left)];
    for (let i = Math.max(0, -left); i < end; i++) field[start + i] += amount * weights[i];
  }
}
