/** @import { Mark, Unit, View } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, groupBy, h } from "../dom.js";
import { heaps, unitButton } from "./unit-button.js";

const ROOM_FOR_DETAIL = 6;
const CLEARANCE = 50;

/** @param {Mark[]} marks */
const told = (marks) =>
  marks.map((it) => h("span", { class: it.harms && "harm" }, `${it.title}. `));

/** @param {Unit[]} units */
function totals(units) {
  const strengths = units.flatMap(({ face }) => Object.entries(face.strengths ?? {}));
  const sums = [...groupBy(strengths, ([name]) => name)].map(
    ([name, all]) => `${name} ${all.reduce((sum, [, value]) => sum + value, 0)}`,
  );
  const count = `${units.length} counters`;
  return sums.length ? `${count}. In all: ${sums.join(", ")}` : count;
}

/** Lays out the hex under the pointer. */
export class Inspector {
  element = h("section", { class: "inspector", "aria-label": "This hex", hidden: true });
  /** @type {string | null} */
  #hovered = null;
  /** @type {{id?: string, view?: View}} */
  #drawn = {};

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {string | null} hex */
  hover(hex) {
    this.#hovered = hex;
    this.show();
  }

  /** The same in words. */
  get summary() {
    const lines = this.element.querySelectorAll("h2, p, li");
    return [...lines].map((line) => line.ariaLabel ?? line.textContent).join(". ");
  }

  show() {
    const id = this.#hovered;
    this.element.hidden = !id;
    if (!id) return;
    const { kit } = this.table.session;
    const { view } = this.table.draft;
    if (id === this.#drawn.id && view === this.#drawn.view) return;
    this.#drawn = { id, view };
    const markers = (view.markers[id] ?? []).map(({ title }) => title);
    const units = view.units.filter((unit) => unit.hex === id);
    // A deep stack that is in hand is laid out in the panel, and here would hide where it can go.
    const isInHand = units.some(({ id }) => view.decision?.chosen.includes(id));
    const stack = isInHand && units.length > ROOM_FOR_DETAIL ? [] : heaps(this.table, units);
    const [first = [], ...others] = units.map((unit) => kit.marksOf(unit));
    const shared = others.length
      ? first.filter((it) => others.every((all) => all.includes(it)))
      : [];
    const lines = [[kit.whereabouts(id), kit.features(id)].filter(Boolean).join(". "), ...markers];
    fill(
      this.element,
      h("h2", {}, h("b", {}, kit.number(id)), " ", kit.ground(id)),
      lines.map((line) => (line ? h("p", {}, line) : null)),
      units.length > 1 && h("p", { class: "totals" }, totals(units)),
      shared.length > 0 && h("p", {}, "All: ", told(shared)),
      h(
        "ul",
        { class: stack.length > ROOM_FOR_DETAIL && "deep" },
        stack.map((heap) => this.#heap(heap, shared)),
      ),
      h("footer", {}, this.#sources(units)),
    );
    requestAnimationFrame(() => this.#dodge(id));
  }

  /** The card never covers the hex that it is about. @param {string} hex */
  #dodge(hex) {
    const { camera, layout, clientHeight } = this.table.board;
    const { x, y } = camera.project(layout.centre(hex));
    const { offsetWidth, offsetHeight } = this.element;
    const isBeneath = x < offsetWidth + CLEARANCE && y > clientHeight - offsetHeight - CLEARANCE;
    this.element.classList.toggle("raised", isBeneath);
  }

  /** @param {Unit[]} units */
  #sources(units) {
    const { kit } = this.table.session;
    const rated = units.filter(({ face }) => face.factors);
    const sources = [...new Set(rated.map(({ id }) => kit.counter(id).source))];
    const isScanned = kit.components.maps.some(({ scan }) => scan);
    const labels = [
      !isScanned && "Map: reconstructed.",
      rated.length && `Factors: ${sources.join(", ")}.`,
    ];
    return labels.filter(Boolean).join(" ");
  }

  /** @param {Unit[]} heap @param {Mark[]} shared marks that have been told of the whole stack */
  #heap(heap, shared) {
    const [unit] = heap;
    const { kit } = this.table.session;
    const { name, formation } = kit.counter(unit.id);
    const marks = kit.marksOf(unit).filter((mark) => !shared.includes(mark));
    const spoken = [
      kit.components.sides[unit.side],
      name,
      heap.length > 1 && `${heap.length - 1} more like it`,
      unit.face.factors,
      unit.face.allowance && `movement ${unit.face.allowance}`,
      ...marks.map(({ title }) => title),
    ];
    return h(
      "li",
      { "aria-label": spoken.filter(Boolean).join(", ") },
      unitButton(this.table, ...heap),
      h(
        "div",
        {},
        h("strong", {}, name),
        " ",
        h("small", {}, formation),
        h("small", { class: "marks" }, told(marks)),
      ),
    );
  }
}
