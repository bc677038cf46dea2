/** @import { Session } from "../session.js" */
/** @import { Days } from "./types.js" */
import { fill, h } from "../dom.js";

/** What really happened on this turn's date. */
export class WarDiary {
  element = h("div", { class: "diary" });
  /** @type {Promise<Days> | undefined} */
  #days;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  async open() {
    const { session } = this;
    this.#days ??= session.chair.ask("GET", "days");
    const turns = await this.#days.catch((error) => {
      this.#days = undefined;
      throw error;
    });
    const index = session.standing.view.turn - 1;
    const fronts = turns[index].map(({ front, days }) =>
      h(
        "section",
        {},
        h("h3", {}, front),
        !Object.keys(days).length && h("p", {}, "By this date the war had ended in a cease-fire."),
        Object.entries(days).map(([day, text]) => h("p", {}, h("b", {}, `${day} Oct. `), text)),
      ),
    );
    const note = h("small", {}, "What happened in the war. Your game will take its own course.");
    fill(this.element, h("h2", {}, session.kit.components.dates[index]), fronts, note);
  }

  /** @param {boolean} isOpen */
  async update(isOpen) {
    if (isOpen) await this.open();
  }
}
