/** @import { GameTable } from "../table.js" */
/** @import { Unit } from "../types.js" */
import { fill, groupBy, h } from "../dom.js";
import { unitButton } from "../panels/unit-button.js";
import { Layer } from "./layer.js";

/** The order of battle. Picking a formation rings its counters, and centres the map on them. */
export class Forces {
  element = h("div", { class: "forces" });
  /** @type {string | null} */
  #side = null;
  /** @type {string | null} */
  #picked = null;

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    this.layer = new Layer(table.board, "above");
  }

  open() {
    const { kit, side } = this.table.session;
    this.#side ??= side ?? Object.keys(kit.components.sides)[0];
    const sides = Object.entries(kit.components.sides).map(([id, name]) => {
      const onclick = () => this.#pick(id, null);
      const isPicked = `${id === this.#side}`;
      return h("button", { "aria-pressed": isPicked, "data-key": id, onclick }, name);
    });
    const rows = [...this.#formations()].map(([name, units]) => this.#row(name, units));
    fill(this.element, h("div", { class: "buttons" }, sides), h("ul", {}, rows));
    this.#light();
  }

  /** @param {boolean} isOpen */
  update(isOpen) {
    if (isOpen) this.open();
  }

  close() {
    this.#picked = null;
    this.#light();
  }

  /** Ring the formation, and bring its counters to the top of their stacks. */
  #light() {
    const { board, draft } = this.table;
    const units = this.#formations().get(this.#picked ?? "") ?? [];
    const hexes = units.flatMap(({ hex }) => hex ?? []);
    this.layer.ring(hexes);
    board.pieces.update([], [...(draft.decision?.chosen ?? []), ...units.map(({ id }) => id)]);
    return hexes;
  }

  /** Counters that are neither in play nor due, such as a unit's spare counter, are left out. */
  #formations() {
    const { kit } = this.table.session;
    const listed = this.table.draft.view.units.filter(
      ({ id, side, hex, box }) =>
        side === this.#side && (hex || kit.box(box ?? "") || this.#dueOn(id)),
    );
    const isLoose = (/** @type {Unit} */ { id }) => Number(!kit.counter(id).formation);
    const nameOf = (/** @type {Unit} */ { id }) =>
      kit.components.formations[id] || `Other: ${kit.counter(id).kind}`;
    const { compare } = new Intl.Collator("en", { numeric: true });
    listed.sort((a, b) => isLoose(a) - isLoose(b) || compare(nameOf(a), nameOf(b)));
    return groupBy(listed, nameOf);
  }

  /** @param {string} id */
  #dueOn(id) {
    const turn = this.table.session.kit.components.arrivals[id];
    return turn > this.table.draft.view.turn ? turn : 0;
  }

  /** @param {string} name @param {Unit[]} units */
  #row(name, units) {
    const { kit } = this.table.session;
    const isPicked = name === this.#picked;
    const places = groupBy(units, ({ id, hex, box }) => {
      if (hex) return "On the map";
      return this.#dueOn(id) ? `Due on turn ${this.#dueOn(id)}` : kit.name(box ?? "");
    });
    const present = places.get("On the map")?.length;
    const [[first, there]] = places;
    const status = present
      ? `${present} of ${units.length} on the map`
      : `${first}: ${there.length}`;
    const { band, ground } = kit.counter(units[0].id).colours;
    const swatch = h("i");
    swatch.style.background = band || ground;
    const onclick = () => this.#pick(this.#side, isPicked ? null : name);
    const chips = (/** @type {Unit[]} */ some) => some.map((unit) => unitButton(this.table, unit));
    return h(
      "li",
      {},
      h(
        "button",
        { class: "formation", "aria-expanded": `${isPicked}`, "data-key": name, onclick },
        swatch,
        name,
        h("small", {}, status),
      ),
      isPicked &&
        [...places].flatMap(([place, some]) => [
          h("small", {}, place),
          h("div", { class: "chips" }, chips(some)),
        ]),
    );
  }

  /** @param {string | null} side @param {string | null} formation */
  #pick(side, formation) {
    const key = formation ?? (side === this.#side ? this.#picked : null) ?? side;
    [this.#side, this.#picked] = [side, formation];
    this.open();
    [...this.element.querySelectorAll("button")].find((it) => it.dataset.key === key)?.focus();
    this.layer.frame(this.#light(), this.element.offsetWidth + 40);
  }
}
