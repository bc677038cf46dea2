/** @import { Decision, Row } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { capitalised, h } from "../dom.js";

/**
 * A plan so far. Each row shows itself on the map, and can be struck out or added to.
 * @param {GameTable} table @param {NonNullable<Decision["sheet"]>} sheet
 */
export function planSheet(table, { title, rows }) {
  return h(
    "div",
    { class: "sheet" },
    h("h3", {}, title),
    h(
      "ul",
      {},
      rows.map((row) => line(table, row)),
    ),
    !rows.length && h("p", { class: "note" }, "Nothing yet. Click what is lit to add it."),
  );
}

/** @param {GameTable} table @param {Row} row */
function line(table, { label, detail, units, steps, more }) {
  const { board, draft } = table;
  const hexes = board.hexesOf([...steps.map((step) => step.split(" ")[1]), ...units]);
  /** @type {(sign: string, title: string, task: () => void) => HTMLElement} */
  const edit = (sign, title, onclick) =>
    h(
      "button",
      { "aria-label": `${title}: ${label}`, "data-key": title + steps, title, onclick },
      sign,
    );
  return h(
    "li",
    {
      onpointerenter: () => board.highlights.point(hexes),
      onpointerleave: () => board.highlights.point([]),
    },
    h(
      "div",
      { onclick: () => board.reveal(hexes.slice(0, 1)) },
      h("strong", {}, label),
      h("small", {}, capitalised(detail)),
    ),
    more ? edit("+", "One more", () => table.hand.choose([more])) : null,
    steps.some((step) => draft.steps.includes(step)) &&
      edit("−", "Take out", () => table.hand.strikeOut(steps)),
  );
}
