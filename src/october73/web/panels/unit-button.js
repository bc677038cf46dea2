/** @import { Unit } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { chip } from "../board/piece.js";
import { h } from "../dom.js";

/**
 * A counter in a panel. Clicking it is the same as clicking it on the map.
 * @param {GameTable} table @param {Unit} unit
 */
export function unitButton(table, unit) {
  const { kit } = table.session;
  const { decision } = table.draft;
  const choice = decision?.choices.find(({ target }) => target === unit.id);
  const name = kit.name(unit.id);
  const details = [name, choice?.note, ...kit.marksOf(unit).map((mark) => mark.title)];
  return h(
    "button",
    {
      class: "piece",
      title: details.filter(Boolean).join("\n"),
      "aria-label": name,
      "data-unit": unit.id,
      "data-light": decision?.chosen.includes(unit.id) ? "chosen" : choice ? "offered" : "",
      onclick: () => table.point(null, [unit.id]),
    },
    chip(kit, unit),
  );
}
