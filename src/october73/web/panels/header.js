/** @import { GameTable } from "../table.js" */
import { fill, h } from "../dom.js";
import { showScore } from "./score.js";
import { complain } from "./toast.js";

/** The turn, the phase, the score, and the commands that are always there. */
export class Header {
  element = h("header");

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  show() {
    const { table } = this;
    const { kit, standing, canUndo } = table.session;
    const { dates, sides } = kit.components;
    const { turn, phase, score, result } = standing.view;
    const { title, side, rule } = kit.phase(phase);
    const points = Object.entries(score.points).map(([side, { total }]) =>
      h("span", { "data-side": side }, `${sides[side]} `, h("b", {}, total)),
    );
    document.title = `Turn ${turn}, ${title} · October 73`;
    fill(
      this.element,
      h("a", { href: "#/", class: "brand", title: "All games" }, "October ", h("span", {}, "73")),
      h(
        "div",
        { class: "turn" },
        h("b", {}, `Turn ${turn} of ${dates.length}`),
        h("small", {}, dates[turn - 1]),
      ),
      h("h1", { "data-side": result ? null : side }, result ? "Game over" : title),
      h(
        "button",
        {
          class: "score",
          title: "The score as it stands",
          onclick: () => showScore(table.session),
        },
        points,
      ),
      h("button", { title: "Undo (U)", disabled: !canUndo, onclick: () => table.undo() }, "Undo"),
      h("button", { onclick: () => table.library.toggle(rule) }, "Rules"),
      h("button", { onclick: () => this.#download().catch(complain) }, "Save to file"),
    );
  }

  async #download() {
    const { session } = this.table;
    const href = URL.createObjectURL(await session.file());
    const name = session.kit.components.scenario.replace("/", "-");
    h("a", { href, download: `${name}-turn-${session.standing.view.turn}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
