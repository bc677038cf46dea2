/** @import { Choice } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { placeBeside } from "../board/board.js";
import { chip } from "../board/piece.js";
import { fill, h } from "../dom.js";
import { verbOf } from "../draft.js";

/** Asks which is meant, when one click could mean several things. */
export class Menu {
  element = h("div", { class: "menu", role: "group", "aria-label": "Choose", hidden: true });

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    this.element.addEventListener("keydown", ({ key, target }) => {
      const { previousElementSibling, nextElementSibling } = /** @type {Element} */ (target);
      const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[key];
      if (next instanceof HTMLElement) next.focus();
    });
  }

  /** @param {Choice[]} choices @param {string | null} hex */
  open(choices, hex) {
    const { board, draft, session } = this.table;
    const decision = draft.decision ?? session.standing.view.decision;
    if (!decision) return;
    const items = choices.map((choice) => {
      const unit = draft.view.units.find(({ id }) => id === choice.target);
      return h(
        "button",
        { "data-action": choice.action, onclick: () => this.table.choose([choice.action]) },
        unit && chip(session.kit, unit),
        h(
          "span",
          {},
          h("strong", {}, verbOf(decision, choice).label),
          h("small", {}, choice.note ?? session.kit.name(choice.target)),
        ),
      );
    });
    fill(this.element, items).hidden = false;
    const { x, y, scale, viewport } = board.camera;
    const besidePanels = { x: (viewport.clientWidth - x) / scale, y: (120 - y) / scale };
    placeBeside(this.element, board.camera, hex ? board.layout.centre(hex) : besidePanels);
    items[0].focus();
  }

  close() {
    if (this.element.contains(document.activeElement)) this.table.board.focus();
    this.element.hidden = true;
  }
}
