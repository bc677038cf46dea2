/** @import { Attributes } from "./types.js" */

/**
 * Make an SVG element. A string child becomes text, never markup.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * An unfilled path.
 * @param {string} d
 * @param {string} colour
 * @param {number} width
 * @param {Attributes} [attributes]
 */
export function stroke(d, colour, width, attributes = {}) {
  return svg("path", { d, fill: "none", stroke: colour, "stroke-width": width, ...attributes });
}

export const ROUND = { "stroke-linecap": "round", "stroke-linejoin": "round" };

let definitions = 0;

/**
 * Give a pattern or clip path an id that is unique on the page, and return the reference to it.
 * @param {SVGElement} definition
 */
export function reference(definition) {
  definitions += 1;
  definition.id = `art-${definitions}`;
  return `url(#${definition.id})`;
}
