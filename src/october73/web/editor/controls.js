/** @import { Child } from "../dom.js" */
import { h } from "../dom.js";
import { action, openDialog } from "../online/dialog.js";
import { complain } from "../panels/toast.js";

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function labelled(label, control, hint) {
  return h(
    "label",
    { class: "labelled" },
    h("span", {}, label),
    control,
    hint && h("small", {}, hint),
  );
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} [onchange] */
export function tick(label, checked, onchange, name = "", value = "on") {
  const box = h("input", { type: "checkbox", name: name || null, value, checked });
  box.addEventListener("change", () => onchange?.(box.checked));
  return h("label", { class: "ticked" }, box, label);
}

/**
 * @param {[string | number, string][]} options each a value and its title
 * @param {string | number} chosen @param {(value: string) => unknown} [onchange]
 */
export function select(options, chosen, onchange, name = "") {
  const choices = options.map(([value, title]) =>
    h("option", { value, selected: `${value}` === `${chosen}` }, title),
  );
  const element = h("select", { name: name || null }, choices);
  element.addEventListener("change", () => onchange?.(element.value));
  return element;
}

/** @param {string | number | undefined} value @param {(value: string) => unknown} onchange */
export function field(value, onchange, attributes = {}) {
  const input = h("input", { value, autocomplete: "off", ...attributes });
  input.addEventListener("change", () => onchange(input.value.trim()));
  return input;
}

/** A button that asks for a file. @param {string} label @param {string} accept
 * @param {(file: File) => Promise<unknown>} take */
export function fileButton(label, accept, take, kind = "") {
  const input = h("input", { type: "file", accept, hidden: true });
  const button = action(label, () => input.click(), kind);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    button.disabled = true;
    if (file) await take(file).catch(complain);
    [button.disabled, input.value] = [false, ""];
  });
  return [button, input];
}

/** A dialog that stays open if its task is refused.
 * @param {string} title @param {string} verb @param {Child[]} content
 * @param {(form: FormData) => unknown} task */
export function askFor(title, verb, content, task) {
  const form = h("form", { class: "stack" }, content, h("button", { class: "primary" }, verb));
  const dialog = openDialog(title, form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await task(new FormData(form));
      dialog.close();
    } catch (error) {
      complain(error);
    }
  });
  return dialog;
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
