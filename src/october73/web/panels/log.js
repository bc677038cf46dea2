/** @import { LogEvent } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { die, forecastCard } from "./forecast.js";
import { ruleLink } from "./rule-link.js";

const OPEN_PHASES = 4;
const FRESH_EVENTS = 4;
const END = Number.POSITIVE_INFINITY;

/** @typedef {{events: LogEvent[], element: HTMLDetailsElement, list: HTMLElement}} Fold */

/** All that has happened, folded by turn and phase. A phase is drawn only once it is opened. */
export class Log {
  element = h("section", { class: "log", "aria-label": "Log", tabindex: 0 });
  /** @type {LogEvent[]} */
  #known = [];
  /** @type {Fold[]} */
  #phases = [];
  /** @type {HTMLDetailsElement | null} */
  #freshRoll = null;

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    this.#clear();
  }

  show() {
    const { log } = this.table.session;
    if (log === this.#known) return;
    if (this.#known.some((event, i) => event !== log[i])) this.#clear();
    const news = log.slice(this.#known.length).filter((event) => event.text);
    this.#known = log;
    if (!news.length) return;
    const before = this.#phases.length;
    for (const event of news) this.#foldFor(event).events.push(event);
    const recent = this.#phases.slice(-OPEN_PHASES);
    const ageing = this.#phases.slice(Math.max(before - OPEN_PHASES, 0), -OPEN_PHASES);
    for (const { element } of ageing) element.open = false;
    for (const fold of recent) this.#layOut(fold);
    if (this.#phases.length > before) this.#openOnly(recent);
    this.#openRoll(news.slice(-FRESH_EVENTS).some((event) => event.die));
    this.#scrollTo(END);
  }

  /** Not at once, which would lay the page out an extra time. @param {number} top */
  #scrollTo(top) {
    requestAnimationFrame(() =>
      this.element.scrollTo({ top: Math.min(top, this.element.scrollHeight) }),
    );
  }

  #clear() {
    [this.#known, this.#phases] = [[], []];
    fill(this.element, h("p", { class: "note" }, "What happens will be recorded here."));
  }

  #earlier() {
    const recall = async () => {
      await this.table.session.fetchWholeLog();
      this.show();
      this.#scrollTo(0);
    };
    return action("Show the earlier turns", recall, "quiet");
  }

  /** @param {Fold[]} folds */
  #openOnly(folds) {
    for (const { element } of folds) element.open = true;
    for (const turn of this.element.querySelectorAll("[data-turn]")) {
      turn.toggleAttribute(
        "open",
        folds.some(({ element }) => element.parentElement === turn),
      );
    }
  }

  /** The latest roll stays open at its die and its result, until something else happens.
   * @param {boolean} hasRolled */
  #openRoll(hasRolled) {
    if (this.#freshRoll) this.#freshRoll.open = false;
    const rolls = hasRolled ? this.element.querySelectorAll("[open] > ol details") : [];
    this.#freshRoll = /** @type {HTMLDetailsElement} */ (rolls[rolls.length - 1]) ?? null;
    if (this.#freshRoll) this.#freshRoll.open = true;
  }

  /** @param {LogEvent} event @returns {Fold} */
  #foldFor({ turn, phase }) {
    const last = this.#phases.at(-1);
    const isSameTurn = last?.events[0].turn === turn;
    if (isSameTurn && last.events[0].phase === phase) return last;
    const { kit } = this.table.session;
    if (!last) fill(this.element, !this.table.session.hasWholeLog && this.#earlier());
    if (!isSameTurn) {
      const date = h("small", {}, kit.components.dates[turn - 1]);
      const summary = h("summary", {}, `Turn ${turn} `, date);
      this.element.append(h("details", { "data-turn": turn }, summary));
    }
    const { title, side } = kit.phase(phase);
    const list = h("ol");
    const ontoggle = () => this.#layOut(fold);
    const element = h("details", { "data-side": side, ontoggle }, h("summary", {}, title), list);
    /** @type {Fold} */
    const fold = { events: [], element, list };
    this.element.lastElementChild?.append(element);
    this.#phases.push(fold);
    return fold;
  }

  /** @param {Fold} fold */
  #layOut({ events, list }) {
    list.append(...events.slice(list.childElementCount).map((event) => this.#line(event)));
  }

  /** @param {LogEvent} event */
  #line({ kind, text, rule, places, forecast, die: face }) {
    const { board } = this.table;
    const about = kind === "move" ? places.slice(-1) : places;
    const pointing = {
      class: kind,
      onpointerenter: () => board.highlights.point(about, kind === "move" ? places : []),
      onpointerleave: () => board.highlights.point([]),
      onclick: () => board.reveal(about),
    };
    if (!forecast || !face) return h("li", pointing, text);
    const roll = h("details", {
      ontoggle: () => {
        if (!working.hasChildNodes()) fill(working, forecastCard(forecast, face), ruleLink(rule));
        if (roll.open && roll === this.#freshRoll) this.#scrollTo(END);
      },
    });
    const working = h("div");
    return h("li", pointing, fill(roll, h("summary", {}, die(face), h("span", {}, text)), working));
  }
}
