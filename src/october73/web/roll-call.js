/** @import { GameTable } from "./table.js" */
import { groupBy } from "./dom.js";
import { verbOf } from "./draft.js";

/** Steps through the units that have yet to act in this phase, stack by stack. */
export class RollCall {
  /** @type {Set<string>} */
  #skipped = new Set();
  /** @type {string[]} */
  #called = [];

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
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
    return this.ready.filter(({ id }) => !this.#skipped.has(this.#inThisPhase(id)));
  }

  next() {
    const order = this.table.draft.view.units.map(({ id }) => id);
    const stacks = [...groupBy(this.left, (unit) => unit.hex ?? unit.id).values()];
    const last = order.indexOf(this.#called[0]);
    const isLater = (/** @type {{id: string}[]} */ [{ id }]) =>
      order.indexOf(id) > last && !this.#called.includes(id);
    const stack = stacks.find(isLater) ?? stacks[0];
    if (!stack) return this.ready.length ? this.table.cancel() : undefined;
    const [{ hex }] = stack;
    this.#called = stack.map(({ id }) => id);
    if (hex) this.table.board.cursor.goTo(hex);
    this.table.select(hex, this.#called);
  }

  /** Leave the selected units out for the rest of the phase. They can still be clicked. */
  skip() {
    const { steps, decision } = this.table.draft;
    for (const id of steps.length ? (decision?.chosen ?? []) : this.#called)
      this.#skipped.add(this.#inThisPhase(id));
    this.next();
  }

  /** @param {string} id */
  #inThisPhase(id) {
    const { turn, phase } = this.table.session.standing.view;
    return `${turn} ${phase} ${id}`;
  }
}
