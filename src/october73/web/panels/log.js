/** @import { LogEvent } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { die, forecastCard, provenance } from "./forecast.js";
import { pointing, withMentions } from "./mentions.js";

const OPEN_PHASES = 4;
/** After more than these, a roll's arithmetic would crowd out the rest of the news. */
const FEW_EVENTS = 6;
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
    // As the panel above grows, the latest lines should stay in sight, unless the player left them.
    const log = this.element;
    let height = 0;
    new ResizeObserver(() => {
      if (log.scrollTop + height >= log.scrollHeight - 2) this.#scrollTo(END);
      height = log.clientHeight;
    }).observe(log);
  }

  /** @param {LogEvent[]} log */
  show(log = this.table.session.log) {
    if (log === this.#known) return;
    if (this.#known.some((event, i) => event !== log[i])) this.#clear();
    const news = log.slice(this.#known.length).filter((event) => event.text);
    this.#known = log;
    if (!news.length) return;
    const before = this.#phases.length;
    for (const event of news) {
      const { events } = this.#foldFor(event);
      const isRepeat = event.kind === "notice" && events.some(({ text }) => text === event.text);
      if (!isRepeat) events.push(event);
    }
    const recent = this.#phases.slice(-OPEN_PHASES);
    const ageing = this.#phases.slice(Math.max(before - OPEN_PHASES, 0), -OPEN_PHASES);
    for (const { element } of ageing) element.open = false;
    for (const fold of recent) this.#layOut(fold);
    if (this.#phases.length > before) this.#openOnly(recent);
    const isBrief = news.length <= FEW_EVENTS && !this.table.playback.isRunning;
    this.#openRoll(isBrief && news.some((event) => event.die));
    this.#scrollTo(END);
  }

  /** Never past a fresh roll's headline. Not at once, which would lay the page out an extra time.
   * @param {number} top */
  #scrollTo(top) {
    requestAnimationFrame(() => {
      const furthest = this.#freshRoll?.offsetTop ?? this.element.scrollHeight;
      this.element.scrollTo({ top: Math.min(top, furthest) });
    });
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
  #line(event) {
    const { kind, forecast, die: face } = event;
    const { board, session } = this.table;
    const line = h("li", { class: kind, ...pointing(board, event) });
    const text = withMentions(session.kit, event);
    if (!forecast || !face) return fill(line, text);
    const working = h("div");
    const roll = h("details", {
      ontoggle: () => {
        if (!working.hasChildNodes())
          fill(working, forecastCard(forecast, face), provenance(session.kit, forecast));
        if (roll.open && roll === this.#freshRoll) this.#scrollTo(END);
      },
    });
    return fill(line, fill(roll, h("summary", {}, die(face), h("span", {}, text)), working));
  }
}
