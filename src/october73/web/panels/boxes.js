/** @import { Unit } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, groupBy, h } from "../dom.js";
import { heaps, unitButton } from "./unit-button.js";

const FEW_BOXES = matchMedia("(pointer: coarse)").matches ? 1 : 4;

/** The counters that are off the map. A box opens by itself when one of them is wanted. */
export class Boxes {
  element = h("section", { class: "boxes", "aria-label": "Off the map" });
  /** @type {Set<string>} */
  #opened = new Set();

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  show() {
    const { decision, view } = this.table.draft;
    const targets = decision?.choices.map(({ target }) => target) ?? [];
    const wanted = new Set([...targets, ...(decision?.chosen ?? [])]);
    const contents = groupBy(view.units, (unit) => unit.box);
    const boxes = this.table.session.kit.components.boxes.flatMap(({ id, title }) => {
      const units = contents.get(id) ?? [];
      const needed = units.some((unit) => wanted.has(unit.id));
      return units.length ? this.#fold(title, units.length, needed, () => this.#chips(units)) : [];
    });
    const needed = boxes.filter((box) => box.matches(".needed"));
    const rest = boxes.filter((box) => !needed.includes(box));
    const title = needed.length ? "Other boxes" : "Boxes off the map";
    const folded = rest.length > FEW_BOXES && this.#fold(title, "", false, () => rest);
    fill(this.element, needed, folded || rest).hidden = !boxes.length;
  }

  /** @param {Unit[]} units */
  #chips(units) {
    const buttons = heaps(this.table, units).map((heap) => unitButton(this.table, ...heap));
    return [h("div", { class: "chips" }, buttons)];
  }

  /** Its contents are drawn only once it is opened.
   * @param {string} title @param {number | string} count @param {boolean} needed @param {() => Element[]} draw */
  #fold(title, count, needed, draw) {
    const open = needed || this.#opened.has(title);
    const contents = h("div", {}, open && draw());
    const onclick = () => {
      if (box.open) this.#opened.delete(title);
      else this.#opened.add(title);
      fill(contents, draw());
    };
    const summary = h("summary", { onclick }, title, h("span", {}, count));
    const box = h("details", { open, class: needed && "needed" }, summary, contents);
    return box;
  }
}
