/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { complain } from "../panels/toast.js";

/** A modal sheet, which removes itself when closed.
 * @param {string} title @param {...(Child | Child[])} content */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "sheaf", "aria-label": title, onclose: () => dialog.remove() },
    h("h2", {}, title),
    ...content,
    h("button", { class: "quiet close", onclick: () => dialog.close() }, "Close"),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A button whose refusal is shown. @param {string} label @param {() => unknown} task */
export function action(label, task, kind = "") {
  const onclick = () => Promise.resolve().then(task).catch(complain);
  return h("button", { type: "button", class: kind, onclick }, label);
}

/** A link to pass on. @param {string} label @param {string} link */
export function linkField(label, link) {
  const field = h("input", { readonly: true, value: link, "aria-label": label });
  const copy = action("Copy", () => {
    field.select();
    // navigator.clipboard is missing on plain HTTP, which a server on a home network uses.
    if (document.execCommand("copy")) copy.textContent = "Copied";
  });
  copy.autofocus = true;
  return h("div", { class: "field" }, field, copy);
}

/** @param {string} label @param {[string, string][]} options each a value and its title */
export function picker(label, options, chosen = "") {
  const choices = options.map(([value, title]) =>
    h("option", { value, selected: value === chosen }, title),
  );
  return h("select", { "aria-label": label }, choices);
}
