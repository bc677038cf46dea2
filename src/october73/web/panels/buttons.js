/** @import { Halt } from "../types.js" */
import { h, onSingleClick } from "../dom.js";

/** @type {Record<NonNullable<Halt>, string>} */
const WARNINGS = {
  roll: "rolls the die; no undo",
  reveal: "reveals the plans; no undo",
  handover: "no undo once the other side acts",
  end: "ends the game",
};

/**
 * A button that answers a question, and says beforehand what cannot be taken back.
 * @param {string} label @param {() => unknown} press
 * @param {{halt?: Halt, roll?: string, rolls?: boolean, primary?: boolean, note?: string, key?: string, action?: string}} [traits]
 */
export function answer(label, press, { halt, roll, rolls, primary, note, key, action } = {}) {
  const usual = rolls ? "no undo" : halt && WARNINGS[halt];
  const sequel = roll ? `no undo; the next roll: ${roll}` : halt && usual;
  const warning = [note, sequel].filter(Boolean).join("; ");
  return h(
    "button",
    {
      class: primary && "primary",
      title: key && `Key: ${key.toUpperCase()}`,
      "aria-keyshortcuts": key,
      "data-action": action,
      onclick: onSingleClick(press),
    },
    label,
    warning ? h("small", {}, warning) : null,
  );
}

/** Small buttons under a heading, if there are any. @param {string} label @param {Node[]} buttons */
export function optionRow(label, buttons) {
  const attributes = { class: "options", role: "group", "aria-label": label };
  return buttons.length > 0 && h("div", attributes, h("small", {}, label), buttons);
}
