/** @import { GameTable } from "../table.js" */
/** @import { Aid } from "./types.js" */
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { complain } from "../panels/toast.js";
import { Lesson } from "./lesson.js";

/** By title. Each is fetched when it is first opened. @type {Record<string, (table: GameTable) => Promise<Aid>>} */
const MAKERS = {
  Overlays: async (table) => new (await import("./overlays.js")).Overlays(table),
  Forces: async (table) => new (await import("./forces.js")).Forces(table),
  Hint: async (table) => new (await import("./hint.js")).Hint(table),
  "In 1973": async ({ session }) => new (await import("./days.js")).WarDiary(session),
};

/** The bar of aids on the map, of which one is open at a time, and the lesson if there is one. */
export class Aids {
  #panel = h("section", { class: "aid", hidden: true, tabindex: 0 });
  /** @type {Map<string, Aid>} */
  #made = new Map();
  #opened = "";

  /** @param {GameTable} table */
  constructor(table) {
    const { session } = table;
    this.table = table;
    const titles = Object.keys(MAKERS).filter((it) => it !== "Hint" || session.standing.seat);
    this.tabs = titles.map((title) => action(title, () => this.#toggle(title)));
    const review = action("Review", async () => (await import("./review.js")).openReview(session));
    const bar = h("nav", { "aria-label": "Aids" }, this.tabs, review);
    this.element = h("div", { class: "aids" }, bar, this.#panel);
    this.lesson = new Lesson(table);
    this.#showTabs();
  }

  show() {
    this.lesson.show();
    for (const [title, aid] of this.#made) {
      Promise.resolve(aid.update(title === this.#opened)).catch(complain);
    }
  }

  /** @param {string} title */
  async #toggle(title) {
    this.#made.get(this.#opened)?.close?.();
    this.#opened = this.#opened === title ? "" : title;
    this.#showTabs();
    this.#panel.hidden = true;
    const aid = this.#made.get(title) ?? (await MAKERS[title](this.table));
    this.#made.set(title, aid);
    if (this.#opened !== title) return;
    Object.assign(fill(this.#panel, aid.element), { hidden: false, ariaLabel: title });
    await aid.open();
  }

  #showTabs() {
    for (const tab of this.tabs) tab.ariaExpanded = `${tab.textContent === this.#opened}`;
  }
}
