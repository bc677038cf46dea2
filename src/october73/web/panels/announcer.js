/** @import { GameTable } from "../table.js" */
import { h } from "../dom.js";

const MOST_EVENTS = 8;

/** Says to a screen reader what has happened, what is asked, and what is under the cursor. */
export class Announcer {
  #news = h("p", { "aria-live": "polite", "aria-atomic": "true", class: "news" });
  #hex = h("p", { "aria-live": "polite", "aria-atomic": "true", class: "hex" });
  element = h("div", { class: "announcer" }, this.#news, this.#hex);
  #asked = "";

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    this.heard = table.session.log.length;
  }

  show() {
    const { session, orders } = this.table;
    const told = session.log.slice(this.heard).flatMap(({ text }) => text || []);
    const asked = orders.summary;
    if (!told.length && asked === this.#asked) return;
    [this.heard, this.#asked] = [session.log.length, asked];
    const earlier = told.length - MOST_EVENTS;
    const lead = earlier > 0 ? [`${earlier} earlier events are in the log.`] : [];
    this.#news.textContent = [...lead, ...told.slice(-MOST_EVENTS), asked].join(" ");
  }

  /** @param {string | null} hex */
  point(hex) {
    const { board, inspector } = this.table;
    const lines = [hex && inspector.summary, board.advice];
    this.#hex.textContent = lines.filter(Boolean).join(". ");
  }
}
