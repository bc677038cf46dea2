/** @import { Fork } from "../draft.js" */
/** @import { GameTable } from "../table.js" */
import { placeBeside } from "../board/board.js";
import { fill, h } from "../dom.js";
import { choiceRow } from "./line-up.js";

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

  /** @param {Fork} fork @param {string | null} hex */
  open({ draft, choices }, hex) {
    const { board } = this.table;
    const items = choices.map((choice) => choiceRow(this.table, draft, choice));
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
