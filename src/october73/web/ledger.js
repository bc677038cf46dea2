/** @import { Session } from "./session.js" */
import { Refused } from "./api.js";
import { targetOf } from "./draft.js";
import { recall, remember } from "./online/memory.js";

/**
 * @typedef {{logged: number, stage: string, key: string}} Moment
 * @typedef {{steps: string[], before: Moment, after: Moment}} Order
 */

const KEPT = 200;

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

  /** @param {string[]} steps @param {number} [version] if not that of the position on show */
  async order(steps, version) {
    await this.#give(steps, version);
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
    if (!order)
      throw new Refused(422, "Nothing has been undone here, so there is nothing to redo.");
    await this.#give(order.steps);
    this.#keep();
  }

  /** Where among the orders that can be undone this phase one of these units was set going.
   * @param {string[]} units */
  #indexOf(units) {
    const now = this.#now;
    const index = this.done.findLastIndex(({ steps }) =>
      steps.some((it) => units.includes(targetOf(it))),
    );
    const run = index < 0 ? [] : this.done.slice(index);
    const isUnbroken = run.every(({ after }, i) => after.key === (run[i + 1]?.before ?? now).key);
    return isUnbroken && run[0]?.before.stage === now.stage ? index : -1;
  }

  /** @param {string[]} units */
  canWithdraw(units) {
    return this.session.canUndo && this.#indexOf(units) >= 0;
  }

  /** Undo these units' order, and keep those given since, or else change nothing.
   * @param {string[]} units */
  async withdraw(units) {
    const index = this.#indexOf(units);
    if (index < 0) return;
    const run = this.done.slice(index).map(({ steps }) => steps);
    // An order that names no unit is a further leg of the one before it.
    const next = run.findIndex(([first], i) => i > 0 && this.session.kit.counter(targetOf(first)));
    const replay = async (/** @type {string[][]} */ orders) => {
      for (let left = this.done.length - index; left > 0; left--) await this.undo();
      for (const steps of orders) await this.order(steps, this.session.latest.version);
    };
    await replay(next < 0 ? [] : run.slice(next)).catch(async (refusal) => {
      await replay(run);
      throw refusal;
    });
  }

  /** @param {string[]} steps @param {number} [version] */
  async #give(steps, version) {
    const before = this.#now;
    await this.session.order(steps, version);
    // What cannot be undone is not kept, so a revealed plan or a roll is never given again.
    const order = { steps, before, after: this.#now };
    this.done = this.session.canUndo ? [...this.done, order] : [];
  }

  /** @returns {Moment} */
  get #now() {
    const { standing, log } = this.session.chair;
    const { turn, phase, dice, decision } = standing.view;
    const asked = [decision?.question, decision?.front];
    const key = [standing.seat, dice, turn, phase, log.length, log.at(-1)?.text, ...asked].join();
    return { logged: log.length, stage: [turn, phase, decision?.front].join(), key };
  }

  #keep() {
    remember(`orders ${this.session.id}`, { done: this.done.slice(-KEPT), undone: this.undone });
  }
}
