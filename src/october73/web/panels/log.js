/** @import { LogEvent } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, groupBy, h } from "../dom.js";
import { die, forecastCard } from "./forecast.js";
import { ruleLink } from "./rule-link.js";

const OPEN_PHASES = 4;

/** All that has happened, folded by phase. A phase is drawn only once it is opened. */
export class Log {
  element = h("section", { class: "log", "aria-label": "Log", tabindex: 0 });
  /** @type {LogEvent[] | null} */
  #drawn = null;

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  show() {
    const { log } = this.table.session;
    if (log === this.#drawn) return;
    this.#drawn = log;
    const told = log.filter((event) => event.text);
    const phases = [...groupBy(told, ({ turn, phase }) => `${turn} ${phase}`).values()];
    fill(
      this.element,
      phases.map((events, i) => this.#phase(events, i >= phases.length - OPEN_PHASES)),
      !phases.length && h("p", { class: "note" }, "What happens will be recorded here."),
    );
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** @param {LogEvent[]} events @param {boolean} open */
  #phase(events, open) {
    const [{ turn, phase }] = events;
    const { title, side } = this.table.session.kit.phase(phase);
    const list = h("ol");
    const layOut = () =>
      list.hasChildNodes() ||
      fill(
        list,
        events.map((event) => this.#line(event)),
      );
    if (open) layOut();
    const summary = h("summary", {}, `Turn ${turn} · ${title}`);
    return h("details", { open, "data-side": side, ontoggle: layOut }, summary, list);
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
      ontoggle: () => fill(working, forecastCard(forecast, face), ruleLink(rule)),
    });
    const working = h("div");
    return h("li", pointing, fill(roll, h("summary", {}, die(face), h("span", {}, text)), working));
  }
}
