/** @import { Box, Point, Setting } from "./types.js" */
import { COUNTER } from "./counter.js";
import { boxAround, distance, grow, HEX, overlap } from "./geometry.js";
import { letter } from "./lettering.js";
import { svg } from "./svg.js";

/** The share of a name's box that a counter may cover, since letters do not fill its corners. */
const TOLERANCE = 0.03;
const NEARBY = 4 * HEX;

/** The names of places. They step aside from counters, which printed ones cannot. */
export class Names {
  element = svg("g");

  /** @param {Setting[][]} choices for each name, the ways to set it, best first */
  constructor(choices) {
    this.names = choices.map((settings) => ({
      settings,
      now: settings[0],
      element: this.element.appendChild(svg("g", {}, set(settings[0]))),
    }));
  }

  /** A name with nowhere to go is marked as covered. @param {Point[]} stacks */
  clearOf(stacks) {
    for (const name of this.names) {
      const [usual] = name.settings;
      const isNear = (/** @type {Point} */ point) => distance(point, usual.middle) < NEARBY;
      const taken = [
        ...stacks.filter(isNear).map((stack) => boxAround(stack, COUNTER + 4)),
        ...this.names
          .filter((other) => other !== name && isNear(other.now.middle))
          .flatMap((other) => [other.now.box, other.settings[0].box].map((box) => grow(box, 4))),
      ];
      const free = name.settings.find(({ box }) => isClear(box, taken));
      name.element.classList.toggle("covered", !free);
      if ((free ?? usual) === name.now) continue;
      name.now = free ?? usual;
      name.element.replaceChildren(set(name.now));
    }
  }
}

/** @param {Setting} setting */
const set = ({ lines, middle, style }) => letter(lines, middle, style);

/** @type {(box: Box, taken: Box[]) => boolean} */
const isClear = (box, taken) =>
  taken.reduce((sum, other) => sum + overlap(box, other), 0) <= TOLERANCE * box.width * box.height;
