/** @import { Box, Lettering, MapPlace, Point, Setting } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { groupBy } from "../dom.js";
import { COUNTER } from "./counter.js";
import { boxAround, centre, enclosing, grow, overlap } from "./geometry.js";
import { letter, measure } from "./lettering.js";
import { Names } from "./names.js";
import { DEEP_BLUE, SHALLOWS } from "./palette.js";
import { PLACE_STYLES } from "./places.js";
import { svg } from "./svg.js";

/** What it costs a name to cover one square unit of each thing. */
const COST = { label: 40, frame: 40, symbol: 8, hexside: 6, line: 0.9 };
/** How much more a name will pay to keep clear of counters. */
const WORST = 9000;

/** Where a name may stand, as steps from its place, and how much less each is liked. */
const SPOTS = [
  { x: 0, y: 1, cost: 0 },
  { x: 1, y: 0, cost: 40 },
  { x: -1, y: 0, cost: 2500 }, // where a hex's markers hang
  { x: 0, y: -1, cost: 80 },
  ...[1, -1].flatMap((x) => [1, -1].map((y) => ({ x: 0.85 * x, y: 0.7 * y, cost: 220 }))),
];

/** @type {Lettering} */
const WATER = { size: 20, colour: DEEP_BLUE, italic: true };
/** @type {Lettering} */
const AREA = { size: 38, colour: "#5c4328a8", capitals: true, spacing: 0.4, halo: "none" };

/**
 * Set every name clear of the others and, as far as can be, of symbols, hexsides and roads.
 * @param {Sheet} sheet
 * @param {{hexside: Point[], line: Point[]}} courses
 * @returns the names of waters and areas, which are printed, and those of places, which can move
 */
export function drawLabels(sheet, courses) {
  const { places } = sheet.map;
  const obstacles = [
    ...courses.hexside.map((point) => ({ box: boxAround(point, 20), cost: COST.hexside })),
    ...courses.line.map((point) => ({ box: boxAround(point, 16), cost: COST.line })),
    ...places
      .filter(({ kind }) => kind in PLACE_STYLES)
      .map(({ hex, kind }) => ({
        box: boxAround(centre(sheet.hex(hex)), 1.8 * PLACE_STYLES[kind].radius),
        cost: COST.symbol,
      })),
  ];
  /** @param {Setting[]} ways */
  const ranked = (ways) => {
    const reach = enclosing(ways.map(({ box }) => box));
    const near = obstacles.filter(({ box }) => overlap(reach, box));
    /** @param {Setting} setting */
    const price = ({ box, cost }) =>
      near.reduce((sum, other) => sum + other.cost * overlap(box, other.box), cost) +
      COST.frame * (box.width * box.height - overlap(box, grow(sheet.frame, -16)));
    return ways.map((way) => ({ ...way, cost: price(way) })).sort((a, b) => a.cost - b.cost);
  };

  const element = svg("g");
  const [boxes, movable] = [/** @type {Box[]} */ ([]), /** @type {Setting[][]} */ ([])];
  for (const kind of ["water", ...Object.keys(PLACE_STYLES), "area"]) {
    const named = places.filter((place) => place.kind === kind && place.name);
    // A city of several hexes is named once.
    for (const parts of groupBy(named, ({ name }) => name).values()) {
      const ways = ranked(parts.flatMap((place) => settings(sheet, place)));
      const [best] = ways;
      if (!best) continue;
      if (kind in PLACE_STYLES) movable.push(ways.filter(({ cost }) => cost < best.cost + WORST));
      else element.append(letter(best.lines, best.middle, best.style));
      obstacles.push({ box: grow(best.box, 14), cost: COST.label });
      if (kind !== "area") boxes.push(best.box);
    }
  }
  return { element, names: new Names(movable), boxes };
}

/**
 * Every way a place's name could be set.
 * @param {Sheet} sheet
 * @param {MapPlace} place
 * @returns {Setting[]}
 */
function settings(sheet, { hex, name, kind }) {
  const home = centre(sheet.hex(hex));
  if (kind === "area") {
    const size = Math.max(AREA.size, 400 / name.length);
    const smaller = over(home, name, { ...AREA, size: 0.65 * size });
    return [
      ...over(home, name, { ...AREA, size }),
      ...smaller.map((setting) => ({ ...setting, cost: setting.cost + 6000 })),
    ];
  }
  if (kind === "water") {
    for (const size of [50, 42, 34, 28, 24]) {
      const style = { ...WATER, size, spacing: size / 300, halo: "none" };
      const afloat = over(home, name, style).filter(({ box }) =>
        sheet.isAfloat(grow(box, 0.4 * size)),
      );
      if (afloat.length) return afloat;
    }
    const cramped = over(home, name, { ...WATER, halo: SHALLOWS });
    return cramped.map((setting) => ({ ...setting, cost: setting.cost + 20 * setting.box.width }));
  }
  const { lettering } = PLACE_STYLES[kind];
  const sharing = sheet.map.places.filter((other) => other.hex === hex);
  const radius = Math.max(...sharing.map((other) => PLACE_STYLES[other.kind]?.radius ?? 0));
  if (!lettering) return [];
  const smaller = { ...lettering, size: Math.max(18, 0.78 * lettering.size) };
  /** @type {(style: Lettering, extra: number) => Setting[]} */
  const besideCounter = (style, extra) =>
    beside(home, name, style, COUNTER / 2 + 3).map((way) => ({ ...way, cost: way.cost + extra }));
  return [
    ...beside(home, name, lettering, radius),
    ...besideCounter(lettering, 1500),
    ...besideCounter(smaller, 3000),
  ];
}

/** @type {(home: Point, name: string, style: Lettering, radius: number) => Setting[]} */
function beside(home, name, style, radius) {
  return breaks(name).flatMap((lines) => {
    const { width, height } = measure(lines, style);
    return SPOTS.map(({ x, y, cost }) => {
      const middle = {
        x: home.x + x * (1.15 * radius + width / 2),
        y: home.y + y * radius + (Math.sign(y) * height) / 2,
      };
      const box = boxAround(middle, width, height);
      return { lines, middle, box, style, cost: cost + 250 * (lines.length - 1) };
    });
  });
}

/** @type {(home: Point, name: string, style: Lettering) => Setting[]} */
function over(home, name, style) {
  const shifts = [0, -20, 20, -45, 45].flatMap((x) => [0, -20, 20].map((y) => ({ x, y })));
  return breaks(name).flatMap((lines) => {
    const { width, height } = measure(lines, style);
    return shifts.map(({ x, y }) => {
      const middle = { x: home.x + x, y: home.y + y };
      const cost = 20 * Math.hypot(x, y) + 250 * (lines.length - 1);
      return { lines, middle, box: boxAround(middle, width, height), style, cost };
    });
  });
}

/**
 * A name on one line, and a word to a line.
 * @param {string} name
 */
function breaks(name) {
  // A short word stays with the next: "Gulf / of Suez", "El Cap".
  const words = name.split(/(?<=\S{4}) (?=\D)/);
  return words.length > 1 ? [[name], words] : [[name]];
}
