import { h } from "../dom.js";

/** A rule's id, which opens the reference at that rule. @param {string} rule */
export function ruleLink(rule) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    dispatchEvent(new CustomEvent("rule", { detail: rule }));
  };
  return rule
    ? h("button", { class: "rule", title: "Read this rule, and our rulings on it", onclick }, rule)
    : null;
}
