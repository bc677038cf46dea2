/** @import { Draft } from "./draft.js" */
/** @import { Page, Sheet } from "./types.js" */
import { h } from "../dom.js";
import { action } from "../online/dialog.js";

/** A file of settings, edited as it is written. @param {Draft} draft @param {Sheet} sheet
 * @returns {Page} */
export function textPage(draft, { name, title, about }) {
  const text = h("textarea", { "aria-label": title, spellcheck: "false" });
  text.addEventListener("input", () => draft.change({ [name]: text.value }));
  const revert = action("Back to ours", () => draft.change({ [name]: null }));
  const head = h("div", { class: "page-head" }, h("h2", {}, title), h("p", {}, about), revert);
  return {
    element: h("div", { class: "text-page" }, head, text),
    show() {
      revert.disabled = !draft.owns(name);
      if (text.value !== draft.file(name)) text.value = `${draft.file(name)}`;
    },
  };
}
