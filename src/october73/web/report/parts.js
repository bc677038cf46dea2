/** @import { Child } from "../dom.js" */
/** @import { BySide, Estimate, Side, Winner } from "./types.js" */
import { h } from "../dom.js";

/** @type {Side[]} */
export const SIDES = ["israel", "arab"];

/** @type {Winner[]} */
export const WINNERS = [...SIDES, "draw"];

/** @param {number} part */
export const percent = (part) => `${Math.round(100 * part)}%`;

/** @param {number} value */
export const figure = (value) => `${Math.round(value * 10) / 10}`.replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value >= 0.05 ? "+" : "") + figure(value);

/** @param {Estimate} estimate @param {(value: number) => string} format */
export function interval({ low, high }, format) {
  return low === null || high === null ? "" : `95% interval ${format(low)} to ${format(high)}`;
}

/** @param {string} title @param {string} note @param {...(Child | Child[])} children */
export function section(title, note, ...children) {
  return h("section", {}, h("h2", {}, title), h("p", { class: "lead" }, note), ...children);
}

/** @param {string} title @param {Child} key @param {...Child} children */
export function card(title, key, ...children) {
  return h("figure", {}, h("figcaption", {}, h("h3", {}, title), key), ...children);
}

/** @param {BySide<string>} names */
export function sideKey(names) {
  return h(
    "span",
    { class: "key" },
    SIDES.map((side) => h("span", { class: "swatch", "data-side": side }, names[side])),
  );
}

/** @param {string} label @param {string} value @param {string} note @param {string} [side] */
export function headline(label, value, note, side) {
  return h(
    "div",
    { class: "headline", "data-side": side },
    h("span", {}, label),
    h("strong", {}, value),
    h("small", {}, note),
  );
}

/** @param {string} kind @param {Child[]} headings @param {Child[]} rows */
export function table(kind, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "div",
    { class: "sheet", tabindex: 0 },
    h("table", { class: kind }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}
