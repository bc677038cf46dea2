/** @import { GameTable } from "../table.js" */
/** @import { Aid } from "./types.js" */
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { complain } from "../panels/toast.js";
import { WarDiary } from "./days.js";
import { Forces } from "./forces.js";
import { Hint } from "./hint.js";
import { Lesson } from "./lesson.js";
import { Overlays } from "./overlays.js";

/** @param {() => unknown} task */
const attempt = (task) => Promise.resolve().then(task).catch(complain);

/** The bar of aids on the map, of which one is open at a time, and the lesson if there is one. */
export class Aids {
  #panel = h("section", { class: "aid", hidden: true, tabindex: 0 });
  /** @type {Map<Aid, HTMLButtonElement>} */
  #tabs = new Map();
  /** @type {Aid | null} */
  #opened = null;

  /** @param {GameTable} table */
  constructor(table) {
    const { session } = table;
    const advice = session.standing.seat ? [new Hint(table)] : [];
    for (const aid of [new Overlays(table), new Forces(table), ...advice, new WarDiary(session)]) {
      const onclick = () => this.#toggle(aid);
      this.#tabs.set(aid, h("button", { "aria-expanded": "false", onclick }, aid.title));
    }
    const review = action("Review", async () => (await import("./review.js")).openReview(session));
    const bar = h("nav", { "aria-label": "Aids" }, [...this.#tabs.values()], review);
    this.element = h("div", { class: "aids" }, bar, this.#panel);
    this.lesson = new Lesson(table);
  }

  show() {
    this.lesson.show();
    for (const aid of this.#tabs.keys()) attempt(() => aid.update(aid === this.#opened));
  }

  /** @param {Aid} chosen */
  #toggle(chosen) {
    this.#opened?.close?.();
    const opened = this.#opened === chosen ? null : chosen;
    this.#opened = opened;
    for (const [aid, tab] of this.#tabs) tab.ariaExpanded = `${aid === opened}`;
    fill(this.#panel, opened?.element).hidden = !opened;
    this.#panel.ariaLabel = chosen.title;
    attempt(() => opened?.open());
  }
}
