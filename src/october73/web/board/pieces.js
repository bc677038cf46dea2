/** @import { Unit } from "../types.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Layout } from "./layout.js" */
import { svg } from "../art/svg.js";
import { groupBy } from "../dom.js";
import { badge, drawPiece } from "./piece.js";

const SPREAD = 4.8;
const WIDEST_STACK = 16;
/** From this many counters on, a stack's edges cannot be counted at a glance. */
const DEEP_STACK = 4;
/** How far a bridge or a fort sticks out from under the troops on it. */
const PEEK = 13;
const WORKS = ["bridge", "minefield", "fort", "emplacement", "strongpoint"];
const UNDERNEATH = [...WORKS, "sam", "tow"];

/** The counters on the map. Only those that change are drawn again. */
export class Pieces {
  #counters = svg("g");
  #depths = svg("g");
  element = svg("g", { class: "pieces" }, this.#counters, this.#depths);
  /** @type {Map<string, {unit: Unit, element: SVGGElement, look: string}>} */
  #shown = new Map();

  /** @param {Kit} kit @param {Layout} layout */
  constructor(kit, layout) {
    this.kit = kit;
    this.layout = layout;
  }

  /**
   * @param {Unit[]} units those that may have changed
   * @param {string[]} [raised] those to put on top of their stacks
   */
  update(units, raised = []) {
    for (const unit of units) this.#redraw(unit);
    const stacks = [...groupBy(this.#shown.values(), ({ unit }) => unit.hex ?? "")];
    for (const [hex, stack] of stacks) {
      stack.sort((a, b) => this.#height(a.unit, raised) - this.#height(b.unit, raised));
      const works = stack.filter(({ unit }) => this.#height(unit, raised) < WORKS.length);
      const elements = stack.map(({ element }) => element);
      this.#pile(hex, elements, works.length < stack.length ? works.length : 0);
    }
    this.layout.clearNames(stacks.map(([hex]) => hex));
    const deep = stacks.filter(([, stack]) => stack.length >= DEEP_STACK);
    this.#depths.replaceChildren(
      ...deep.map(([hex, { length }]) => {
        const { x, y } = this.layout.centre(hex);
        return badge(`${length}`, x - 22, y - 42, "depth");
      }),
    );
  }

  /** @param {Map<string, string>} lights what each lit counter's halo means */
  light(lights) {
    for (const [id, { element }] of this.#shown) {
      const light = lights.get(id) ?? "";
      if (element.dataset.light !== light) element.dataset.light = light;
    }
  }

  /** Slide a counter to where it now is. @param {string} id @param {string[]} path @param {number} duration */
  slide(id, path, duration) {
    const element = this.#shown.get(id)?.element;
    const points = path.filter((hex) => this.layout.has(hex)).map((hex) => this.layout.centre(hex));
    if (!element || points.length < 2) return;
    const frames = points.slice(0, -1).map(({ x, y }) => `translate(${x}px, ${y}px)`);
    const transform = [...frames, element.style.transform];
    element.animate({ transform }, { duration, easing: "ease-in-out" });
  }

  /** @param {Unit} unit */
  #redraw(unit) {
    const before = this.#shown.get(unit.id);
    if (!unit.hex) {
      before?.element.remove();
      this.#shown.delete(unit.id);
      return;
    }
    const element = before?.element ?? svg("g", { class: "piece", "data-unit": unit.id });
    const look = JSON.stringify([unit.face, unit.marks]);
    if (look !== before?.look) element.replaceChildren(...drawPiece(this.kit, unit));
    if (unit.hex !== before?.unit.hex) this.#counters.append(element);
    this.#shown.set(unit.id, { unit, element, look });
  }

  /** @param {Unit} unit @param {string[]} raised */
  #height(unit, raised) {
    const { symbol, size } = this.kit.counter(unit.id);
    if (raised.includes(unit.id)) return 20;
    if (UNDERNEATH.includes(symbol)) return UNDERNEATH.indexOf(symbol);
    if (!size && !unit.face.factors) return 12;
    return this.kit.marksOf(unit).some((mark) => mark.spent) ? 10 : 11;
  }

  /** @param {string} hex @param {SVGGElement[]} stack from the bottom up
   * @param {number} covered how many of them are works with troops on top */
  #pile(hex, stack, covered) {
    const { x, y } = this.layout.centre(hex);
    const spread = Math.min(SPREAD, WIDEST_STACK / (stack.length - 1));
    stack.forEach((element, i) => {
      const offset = (i - (stack.length - 1) / 2) * spread - (i < covered ? PEEK : 0);
      const place = `translate(${x + offset}px, ${y - offset}px)`;
      if (element.dataset.place !== place) element.style.transform = element.dataset.place = place;
      const below = stack[i - 1];
      if (below && below.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING) {
        below.after(element);
      }
    });
  }
}
