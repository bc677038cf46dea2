/** @import { Counter, Unit } from "../types.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Layout } from "./layout.js" */
import { CARD, COUNTER } from "../art/counter.js";
import { svg } from "../art/svg.js";
import { groupBy, h } from "../dom.js";
import { badge, drawPiece } from "./piece.js";

const SPREAD = 4.8;
const WIDEST_STACK = 16;
/** From this many counters on, a stack's edges cannot be counted at a glance. */
const DEEP_STACK = 4;
/** How far a bridge or a fort sticks out from under the troops on it. */
const PEEK = 13;
const WORKS = ["bridge", "minefield", "fort", "emplacement", "strongpoint"];
const UNDERNEATH = [...WORKS, "sam", "tow"];
const AIRCRAFT = ["aircraft", "fighter", "bomber", "helicopter"];
/** An aircraft is drawn small and to one side, so that its target's badges and factors show. */
const ALOFT = { x: 32, y: -10, scale: 0.6 };

/** @typedef {{unit: Unit, x: number, y: number, scale: number, isChosen: boolean}} Lying */

/**
 * The counters on the map. Each stack is a picture of its own, since a browser paints the whole of
 * a picture again when any part of it changes.
 */
export class Pieces {
  /** Around the counters that can be clicked. It changes often, so it is kept apart from them. */
  halos = svg("g", { class: "halos" }, svg("path"), svg("path", { class: "lining" }));
  /** Those that lie above their like, since they can act. @type {Set<string>} */
  raised = new Set();
  /** @type {Map<string, Unit>} */
  #units = new Map();
  /** @type {Map<string, {pile: Lying[], look: string, element: SVGSVGElement}>} */
  #stacks = new Map();
  /** A slide carries on when its stack is drawn again. @type {Map<string, KeyframeEffect>} */
  #slides = new Map();

  /** @param {Kit} kit @param {Layout} layout @param {Element} element to lay them in */
  constructor(kit, layout, element = h("div", { class: "pieces" })) {
    this.kit = kit;
    this.layout = layout;
    this.element = element;
  }

  /**
   * @param {Unit[]} units those that may have changed
   * @param {string[]} [chosen] those to light, and to put on top of their stacks
   */
  update(units, chosen = []) {
    for (const unit of units) {
      if (unit.hex) this.#units.set(unit.id, unit);
      else this.#units.delete(unit.id);
    }
    const stacks = groupBy(this.#units.values(), ({ hex }) => hex ?? "");
    const vacated = [...this.#stacks].filter(([hex]) => !stacks.has(hex));
    for (const [hex, { element }] of vacated) {
      element.remove();
      this.#stacks.delete(hex);
    }
    const hasSpread = stacks.size > this.#stacks.size;
    for (const [hex, stack] of stacks) this.#lay(hex, this.#pile(stack, chosen));
    if (vacated.length || hasSpread) this.layout.clearNames([...stacks.keys()]);
  }

  /** @param {Set<string>} offered */
  light(offered) {
    const squares = [...this.#stacks].flatMap(([hex, { pile }]) => {
      const { x, y } = this.layout.centre(hex);
      const lit = pile.filter(({ unit }) => offered.has(unit.id));
      return lit.map((it) => square(x + it.x, y + it.y, it.scale * COUNTER));
    });
    const d = squares.join("");
    for (const path of this.halos.children) {
      if (d !== path.getAttribute("d")) path.setAttribute("d", d);
    }
  }

  /** Slide a counter to where it now is. @param {string} id @param {string[]} path @param {number} duration */
  slide(id, path, duration) {
    const hex = this.#units.get(id)?.hex ?? "";
    const stack = this.#stacks.get(hex);
    const points = path.filter((hex) => this.layout.has(hex)).map((hex) => this.layout.centre(hex));
    if (!stack || points.length < 2) return;
    const end = this.layout.centre(hex);
    const translate = points.map(({ x, y }) => `${x - end.x}px ${y - end.y}px`);
    const element = stack.element.querySelector(`[data-unit="${id}"]`);
    const effect = new KeyframeEffect(element, { translate }, { duration, easing: "ease-in-out" });
    this.#slides.set(id, effect);
    if (stack.pile.length > 1) this.#draw(hex, stack.pile);
    const animation = new Animation(effect);
    animation.onfinish = () => this.#slides.get(id) === effect && this.#slides.delete(id);
    animation.play();
  }

  /** From the bottom up. @param {Unit[]} stack @param {string[]} chosen @returns {Lying[]} */
  #pile(stack, chosen) {
    const flying = stack.filter(({ id }) => AIRCRAFT.includes(this.kit.counter(id).symbol));
    const grounded = stack.filter((unit) => !flying.includes(unit));
    if (!flying.length || !grounded.length) return this.#heap(stack, chosen);
    const aloft = this.#heap(flying, chosen).map((lying) => ({
      ...lying,
      x: ALOFT.x + lying.x * ALOFT.scale,
      y: ALOFT.y + lying.y * ALOFT.scale,
      scale: ALOFT.scale,
    }));
    return [...this.#heap(grounded, chosen), ...aloft];
  }

  /** @param {Unit[]} stack @param {string[]} chosen @returns {Lying[]} */
  #heap(stack, chosen) {
    const height = (/** @type {Unit} */ unit) =>
      chosen.includes(unit.id) ? 20 : this.#height(unit);
    const works = stack.filter((unit) => height(unit) < WORKS.length).length;
    const covered = works < stack.length ? works : 0;
    const spread = Math.min(SPREAD, WIDEST_STACK / (stack.length - 1));
    return stack
      .sort((a, b) => height(a) - height(b))
      .map((unit, i) => {
        const offset = (i - (stack.length - 1) / 2) * spread - (i < covered ? PEEK : 0);
        return { unit, x: offset, y: -offset, scale: 1, isChosen: chosen.includes(unit.id) };
      });
  }

  /** @param {Unit} unit */
  #height(unit) {
    const { symbol, size } = this.kit.counter(unit.id);
    if (UNDERNEATH.includes(symbol)) return UNDERNEATH.indexOf(symbol);
    if (this.raised.has(unit.id)) return 13;
    if (!size && !unit.face.factors) return 12;
    return this.kit.marksOf(unit).some((mark) => mark.spent) ? 10 : 11;
  }

  /** @param {string} hex @param {Lying[]} pile */
  #lay(hex, pile) {
    if (lookOf(pile) !== this.#stacks.get(hex)?.look) this.#draw(hex, pile);
  }

  /** @param {string} hex @param {Lying[]} pile */
  #draw(hex, pile) {
    const counters = pile.map(({ unit, x, y, scale, isChosen }, i) => {
      const next = pile[i + 1];
      const isCovered = next?.scale === scale && next.x - x < PEEK && !isChosen;
      // While either is on its way, both are in full view.
      const isBuried = isCovered && ![unit, next.unit].some(({ id }) => this.#slides.has(id));
      const traits = { "data-unit": unit.id, "data-light": isChosen ? "chosen" : "" };
      const transform = `translate(${x} ${y}) scale(${scale})`;
      const piece = svg(
        "g",
        { class: "piece", transform, ...traits },
        ...(isBuried ? [edge(this.kit.counter(unit.id))] : drawPiece(this.kit, unit)),
      );
      const slide = this.#slides.get(unit.id);
      if (slide) slide.target = piece;
      return piece;
    });
    // The poster lays its stacks in a picture, by x and y, and the board in a box, by style.
    const { x, y } = this.layout.centre(hex);
    const element = svg("svg", { x, y, overflow: "visible" }, ...counters, ...depths(pile));
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    this.#stacks.get(hex)?.element.remove();
    this.element.append(element);
    this.#stacks.set(hex, { pile, look: lookOf(pile), element });
  }
}

/** All that a stack's picture depends on. @param {Lying[]} pile */
const lookOf = (pile) =>
  pile.map(({ unit: { id, face, marks }, isChosen }) => [id, face.factors, marks, isChosen]).join();

/** The number of counters in a deep stack, and of the aircraft over it. @param {Lying[]} pile */
function depths(pile) {
  const aloft = pile.filter(({ scale }) => scale < 1).length;
  const grounded = pile.length - aloft;
  return [
    ...(grounded < DEEP_STACK ? [] : [badge(`${grounded}`, -22, -42, "depth")]),
    ...(aloft < 2 ? [] : [badge(`${aloft}`, 60, 20, "depth")]),
  ];
}

/** All that shows of a counter under another. @param {Counter} counter */
const edge = ({ colours }) => svg("rect", { ...CARD, fill: colours.ground, class: "buried" });

/** Path data for a counter's outline. @param {number} x @param {number} y @param {number} side */
const square = (x, y, side) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
