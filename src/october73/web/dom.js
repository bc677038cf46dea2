/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Make an element. A string child becomes text, never markup. A function is an event listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, `${value}`);
  }
  return fill(element, ...children);
}

/**
 * Replace an element's children, leaving out the empty ones.
 * @template {Element} E
 * @param {E} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * Draw something again, and put the keyboard's focus back on the control that had it.
 * @param {Element} element @param {() => void} draw
 */
export function keepingFocus(element, draw) {
  const had = element.querySelector(":focus-visible[data-key]")?.getAttribute("data-key");
  draw();
  const control = had && element.querySelector(`[data-key="${CSS.escape(had)}"]`);
  if (control instanceof HTMLElement) control.focus();
}

/** The second click of a double click would land on the next question's answer.
 * @param {() => unknown} task */
export const onSingleClick = (task) => (/** @type {MouseEvent} */ event) =>
  event.detail < 2 && task();

/** Do something if the pointer leaves what it has pressed before it is released.
 * @param {PointerEvent} press @param {() => unknown} task */
export function onDragOut({ currentTarget }, task) {
  const released = new AbortController();
  currentTarget?.addEventListener("pointerleave", task, { once: true, signal: released.signal });
  addEventListener("pointerup", () => released.abort(), { once: true });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @template T, K
 * @param {Iterable<T>} items
 * @param {(item: T) => K} key
 */
export function groupBy(items, key) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const name = key(item);
    if (!groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return groups;
}
