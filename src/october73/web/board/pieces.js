/** @import { Unit } from "../types.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Layout } from "./layout.js" */
import { svg } from "../art/svg.js";
import { groupBy } from "../dom.js";
import { drawPiece } from "./piece.js";

const SPREAD = 9;
const WIDEST_STACK = 24;
const UNDERNEATH = ["bridge", "minefield", "fort", "emplacement", "strongpoint", "sam"];

/** The counters on the map. Only those that change are drawn again. */
export class Pieces {
  element = svg("g", { class: "pieces" });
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
    for (const [hex, stack] of groupBy(this.#shown.values(), ({ unit }) => unit.hex ?? "")) {
      stack.sort((a, b) => this.#height(a.unit, raised) - this.#height(b.unit, raised));
      this.#pile(
        hex,
        stack.map(({ element }) => element),
      );
    }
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
    if (unit.hex !== before?.unit.hex) this.element.append(element);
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

  /** @param {string} hex @param {SVGGElement[]} stack from the bottom up */
  #pile(hex, stack) {
    const { x, y } = this.layout.centre(hex);
    const spread = Math.min(SPREAD, WIDEST_STACK / (stack.length - 1));
    stack.forEach((element, i) => {
      const offset = (i - (stack.length - 1) / 2) * spread;
      const place = `translate(${x + offset}px, ${y - offset}px)`;
      if (element.dataset.place !== place) element.style.transform = element.dataset.place = place;
      const below = stack[i - 1];
      if (below && below.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING) {
        below.after(element);
      }
    });
  }
}
