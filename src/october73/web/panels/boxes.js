/** @import { GameTable } from "../table.js" */
import { fill, groupBy, h } from "../dom.js";
import { unitButton } from "./unit-button.js";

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
    const wanted = new Set([
      ...(decision?.choices.map((c) => c.target) ?? []),
      ...(decision?.chosen ?? []),
    ]);
    const contents = groupBy(view.units, (unit) => unit.box);
    const boxes = this.table.session.kit.components.boxes.flatMap(({ id, title }) => {
      const units = contents.get(id) ?? [];
      const needed = units.some((unit) => wanted.has(unit.id));
      const chips = h("div", { class: "chips" });
      const layOut = () =>
        fill(
          chips,
          units.map((unit) => unitButton(this.table, unit)),
        );
      const onclick = () => {
        if (box.open) this.#opened.delete(id);
        else this.#opened.add(id);
        layOut();
      };
      const summary = h("summary", { onclick }, title, h("span", {}, units.length));
      const box = h(
        "details",
        { open: needed || this.#opened.has(id), class: needed && "needed" },
        summary,
        chips,
      );
      if (box.open) layOut();
      return units.length ? box : [];
    });
    fill(this.element, boxes, view.tracks.map(gauge));
  }
}

/** @param {import("../types.js").View["tracks"][number]} track */
function gauge({ title, value, limit }) {
  return h(
    "label",
    { class: "track" },
    title,
    limit !== null && h("meter", { value, max: limit }),
    h("b", {}, limit === null ? value : `${value} of ${limit}`),
  );
}
