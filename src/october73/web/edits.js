/** @import { Session } from "./session.js" */
import { recall, remember } from "./online/memory.js";

/** The versions of a plan that is not yet committed. They outlive a reload of the page. */
export class Edits {
  /** @type {{asked: string, versions: string[][], shown: number}} */
  #kept;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.#kept = recall(`plan ${session.id}`) ?? { asked: "", versions: [], shown: -1 };
  }

  /** The steps of the version on show, or of one before or after it.
   * @returns {string[] | undefined} */
  version(offset = 0) {
    const { asked, versions, shown } = this.#kept;
    return asked === this.#asked ? versions[shown + offset] : undefined;
  }

  /** @param {number} offset */
  turn(offset) {
    this.#keep(this.#kept.versions, this.#kept.shown + offset);
  }

  /** @param {string[]} steps */
  note(steps) {
    const last = this.version();
    if (last?.join() === steps.join()) return;
    const earlier = last ? this.#kept.versions.slice(0, this.#kept.shown + 1) : [];
    this.#keep([...earlier, steps], earlier.length);
  }

  forget() {
    if (this.#kept.versions.length) this.#keep([], -1);
  }

  get #asked() {
    const { seat, view } = this.session.standing;
    return [seat, view.turn, view.phase, view.decision?.question, view.decision?.front].join();
  }

  /** @param {string[][]} versions @param {number} shown */
  #keep(versions, shown) {
    this.#kept = { asked: this.#asked, versions, shown };
    remember(`plan ${this.session.id}`, this.#kept);
  }
}
