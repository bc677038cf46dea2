/** @import { GameTable } from "../table.js" */
/** @import { LogEvent } from "../types.js" */
import { h } from "../dom.js";

const MOST_EVENTS = 12;
const ROUTINE = ["move", "place"];

/** Of a long turn, the results matter more than the moves. @param {LogEvent[]} events */
function worthTelling(events) {
  const isLong = events.length > MOST_EVENTS;
  return events.filter(({ kind }) => !(isLong && ROUTINE.includes(kind))).slice(-MOST_EVENTS);
}

/** Says to a screen reader what has happened, what is asked, and what is under the cursor. */
export class Announcer {
  #news = h("p", { "aria-live": "polite", "aria-atomic": "true", class: "news" });
  #hex = h("p", { "aria-live": "polite", "aria-atomic": "true", class: "hex" });
  element = h("div", { class: "announcer" }, this.#news, this.#hex);
  #asked = "";
  #stage = "";

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    this.heard = table.session.log.length;
  }

  show() {
    const { session, orders, draft } = this.table;
    const { kit, standing, log } = session;
    const events = log.slice(this.heard).filter(({ text }) => text);
    const stage = `Turn ${standing.view.turn}, ${kit.phase(standing.view.phase).title}.`;
    const chosen = draft.decision?.chosen.map((id) => kit.name(id)) ?? [];
    const asked = `${orders.summary} ${chosen.length ? `Selected: ${chosen.join(", ")}.` : ""}`;
    if (!events.length && asked === this.#asked && stage === this.#stage) return;
    const told = worthTelling(events).map(({ text }) => text);
    const untold = events.length - told.length;
    this.#news.textContent = [
      ...told,
      untold > 0 ? `The log has ${untold} more.` : "",
      stage === this.#stage ? "" : stage,
      asked,
    ].join(" ");
    [this.heard, this.#asked, this.#stage] = [log.length, asked, stage];
  }

  /** @param {string | null} hex */
  point(hex) {
    const { board, inspector } = this.table;
    const lines = [hex && inspector.summary, board.advice];
    this.#hex.textContent = lines.filter(Boolean).join(". ");
  }
}
