/** @import { Unit } from "./types.js" */
/** @import { GameTable } from "./table.js" */
import { groupBy } from "./dom.js";
import { verbOf } from "./draft.js";
import { recall, remember } from "./online/memory.js";

/** Steps through the units that have yet to act in this phase, stack by stack. */
export class RollCall {
  /** @type {Set<string>} */
  #skipped = new Set();
  /** @type {string[]} */
  #called = [];

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    /** The hex in which each unit holds. Leaving it wakes the unit. @type {Record<string, string | null>} */
    this.held = recall(`held ${table.session.id}`) ?? {};
  }

  /** The player's units that a click would set going. */
  get ready() {
    const { standing, side } = this.table.session;
    const { decision, units } = standing.view;
    if (!decision || decision.drafting) return [];
    const direct = decision.choices.filter((choice) => verbOf(decision, choice).direct);
    const offered = new Set(direct.map(({ target }) => target));
    return units.filter((unit) => unit.side === side && offered.has(unit.id));
  }

  get left() {
    const isCalled = (/** @type {Unit} */ { id, hex }) =>
      this.held[id] !== hex && !this.#skipped.has(this.#inThisPhase(id));
    return this.ready.filter(isCalled);
  }

  next() {
    const order = this.table.draft.view.units.map(({ id }) => id);
    const stacks = [...groupBy(this.left, (unit) => unit.hex ?? unit.id).values()];
    const last = order.indexOf(this.#called[0]);
    const isLater = (/** @type {{id: string}[]} */ [{ id }]) =>
      order.indexOf(id) > last && !this.#called.includes(id);
    const stack = stacks.find(isLater) ?? stacks[0];
    if (!stack) return this.ready.length ? this.table.hand.cancel() : undefined;
    const [{ hex }] = stack;
    this.#called = stack.map(({ id }) => id);
    if (hex) this.table.board.cursor.goTo(hex);
    this.table.hand.select(hex, this.#called);
  }

  /** Leave the selected units out for the rest of the phase. They can still be clicked. */
  skip() {
    for (const { id } of this.#selected) this.#skipped.add(this.#inThisPhase(id));
    this.next();
  }

  /** Leave them out in later phases too, for as long as they stay where they are. */
  hold() {
    const posts = this.#selected.map(({ id, hex }) => [id, hex]);
    this.#keep({ ...this.held, ...Object.fromEntries(posts) });
    this.next();
  }

  wake() {
    this.#skipped.clear();
    this.#keep({});
    this.next();
  }

  get #selected() {
    const { steps, decision } = this.table.draft;
    const ids = steps.length ? (decision?.chosen ?? []) : this.#called;
    return this.ready.filter(({ id }) => ids.includes(id));
  }

  /** @param {RollCall["held"]} held */
  #keep(held) {
    this.held = held;
    remember(`held ${this.table.session.id}`, held);
  }

  /** @param {string} id */
  #inThisPhase(id) {
    const { turn, phase } = this.table.session.standing.view;
    return `${turn} ${phase} ${id}`;
  }
}
