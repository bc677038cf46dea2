/** @import { Session } from "./session.js" */
import { recall, remember } from "./online/memory.js";

/**
 * @typedef {{logged: number, key: string}} Moment
 * @typedef {{steps: string[], before: Moment, after: Moment}} Order
 */

const KEPT = 60;

/**
 * The orders given from this browser. The server takes back one unit's move at a time; this makes
 * one step of a whole order, and can give it again.
 */
export class Ledger {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {{done: Order[], undone: Order[]}} */
    const { done, undone } = recall(`orders ${session.id}`) ?? { done: [], undone: [] };
    this.done = done;
    this.undone = undone;
  }

  get canRedo() {
    return this.undone.at(-1)?.before.key === this.#now.key;
  }

  /** @param {string[]} steps */
  async order(steps) {
    await this.#give(steps);
    this.undone = [];
    this.#keep();
  }

  async undo() {
    const { session } = this;
    const order = this.done.at(-1)?.after.key === this.#now.key ? this.done.at(-1) : null;
    do await session.undo();
    while (order && session.canUndo && this.#now.logged > order.before.logged);
    if (order) this.done.pop();
    this.undone = order ? [...this.undone, order] : [];
    this.#keep();
  }

  async redo() {
    const order = this.canRedo && this.undone.pop();
    if (order) await this.#give(order.steps);
    this.#keep();
  }

  /** @param {string[]} steps */
  async #give(steps) {
    const before = this.#now;
    await this.session.order(steps);
    // What cannot be undone is not kept, so a revealed plan or a roll is never given again.
    const order = { steps, before, after: this.#now };
    this.done = this.session.canUndo ? [...this.done.slice(-KEPT), order] : [];
  }

  /** @returns {Moment} */
  get #now() {
    const { standing, log } = this.session.chair;
    const { turn, phase, dice, decision } = standing.view;
    const asked = [decision?.question, decision?.front];
    const key = [standing.seat, dice, turn, phase, log.length, log.at(-1)?.text, ...asked].join();
    return { logged: log.length, key };
  }

  #keep() {
    remember(`orders ${this.session.id}`, { done: this.done, undone: this.undone });
  }
}
