/** @import { Unit } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { chip } from "../board/piece.js";
import { groupBy, h, onDragOut, onSingleClick } from "../dom.js";

const FEW_COUNTERS = 6;

/**
 * A crowd of counters, with those that differ only in their numbers heaped together.
 * @param {GameTable} table @param {Unit[]} units @returns {Unit[][]}
 */
export function heaps({ session, draft: { decision } }, units) {
  if (units.length <= FEW_COUNTERS) return units.map((unit) => [unit]);
  const choices = groupBy(decision?.choices ?? [], ({ target }) => target);
  const likeness = (/** @type {Unit} */ { id, face, marks }) => {
    const { nation, kind, symbol, size, formation, designation } = session.kit.counter(id);
    const offers = choices.get(id)?.map(({ verb, note }) => [verb, note]);
    const printed = [nation, kind, symbol, size, formation || designation, face];
    return JSON.stringify([printed, marks, offers, decision?.chosen.includes(id)]);
  };
  return [...groupBy(units, likeness).values()];
}

/**
 * A counter in a panel, or a heap of them. Clicking it is the same as clicking it on the map.
 * @param {GameTable} table @param {...Unit} heap
 */
export function unitButton(table, ...heap) {
  const { kit } = table.session;
  const { decision } = table.draft;
  const [[unit], ids] = [heap, heap.map(({ id }) => id)];
  const isChosen = Boolean(decision?.chosen.includes(unit.id));
  const choice = decision?.choices.find(({ target }) => target === unit.id);
  const name = kit.name(unit.id) + (heap.length > 1 ? `, and ${heap.length - 1} like it` : "");
  const marks = kit.marksOf(unit).map((mark) => mark.title);
  const details = [name, choice?.note, ...marks].filter(Boolean);
  return h(
    "button",
    {
      class: "piece",
      title: details.join("\n"),
      "data-unit": ids.join(" "),
      "data-key": unit.id,
      "data-light": isChosen ? "chosen" : choice ? "offered" : "",
      "aria-pressed": decision?.drafting && `${isChosen}`,
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (choice && event.pointerType === "mouse") onDragOut(event, () => table.hand.lift(ids));
      },
      onclick: onSingleClick(() => table.hand.point(null, ids)),
    },
    chip(kit, unit, details.join(". ")),
    heap.length > 1 && h("span", { class: "count", "aria-hidden": "true" }, `×${heap.length}`),
  );
}
