/** @import { GameTable } from "../table.js" */
import { fill, h } from "../dom.js";
import { complain } from "../panels/toast.js";
import { Forces } from "./forces.js";

/**
 * @typedef {object} Aid
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => unknown} open
 * @property {(isOpen: boolean) => unknown} update called whenever the table shows something new
 * @property {() => void} [close]
 */

/** Put the bar of aids on the map. One panel is open at a time. @param {GameTable} table */
export function mountAids(table) {
  /** @type {Aid[]} */
  const aids = [new Forces(table)];
  /** @type {Aid | null} */
  let opened = null;
  const panel = h("section", { class: "aid", hidden: true });
  const attempt = async (/** @type {() => unknown} */ task) => {
    try {
      await task();
    } catch (error) {
      complain(error);
    }
  };

  const toggle = (/** @type {Aid} */ aid) => {
    opened?.close?.();
    opened = opened === aid ? null : aid;
    for (const [i, tab] of tabs.entries()) tab.ariaExpanded = `${aids[i] === opened}`;
    fill(panel, opened?.element).hidden = !opened;
    panel.ariaLabel = aid.title;
    attempt(() => opened?.open());
  };
  const tabs = aids.map((aid) =>
    h("button", { "aria-expanded": "false", onclick: () => toggle(aid) }, aid.title),
  );
  const bar = h("nav", { "aria-label": "Aids" }, tabs);
  table.board.after(h("div", { class: "aids" }, bar, panel));
  table.addEventListener("shown", () => {
    for (const aid of aids) attempt(() => aid.update(aid === opened));
  });
}
