/** @import { Session } from "../session.js" */
/** @import { LogEvent } from "../types.js" */
import { fill, h } from "../dom.js";
import { die } from "./forecast.js";

/** A roll is news until this many other things have happened. */
const FRESH_EVENTS = 5;

/** @param {LogEvent} event */
const subjectsOf = ({ units, places }) => [...units.map(({ id }) => id), ...places];

/** The latest roll and what came of it, over the map, until the player's next order. */
export class Outcome {
  // The announcer has said it already.
  element = h("div", { class: "outcome", "aria-hidden": "true", hidden: true });
  #since = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Call as an order is given. */
  dismiss() {
    this.#since = this.session.log.length;
  }

  show() {
    const { log } = this.session;
    this.#since = Math.min(this.#since, log.length);
    const news = log.slice(Math.max(this.#since, log.length - FRESH_EVENTS));
    const index = news.findLastIndex((event) => event.die);
    const [roll, ...sequel] = index < 0 ? [] : news.slice(index);
    this.element.hidden = !roll;
    if (!roll?.die) return;
    const about = subjectsOf(roll);
    const effects = sequel
      .filter((event) => subjectsOf(event).some((it) => about.includes(it)))
      .map(({ text }) => text);
    fill(this.element, die(roll.die), h("p", {}, h("strong", {}, roll.text), effects.join(" ")));
  }
}
