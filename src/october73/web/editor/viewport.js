/** @import { Layout } from "../board/layout.js" */
import { svg } from "../art/svg.js";
import { Camera } from "../board/camera.js";
import { fill, h } from "../dom.js";

/** @typedef {Pick<Layout, "bounds" | "frameAt">} Extent */

/** A drawing that pans and zooms as the board does. */
export class Viewport {
  #world = h("div", { class: "world", "aria-hidden": "true" });
  #print = svg("svg");
  /** What lies over the print, and changes more often. */
  overlay = svg("svg");
  counters = h("div");
  #hasDrawn = false;

  constructor() {
    this.element = h("div", { class: "viewport" });
    const bounds = { x: 0, y: 0, width: 1, height: 1 };
    const camera = new Camera(this.element, this.#world, /** @type {Layout} */ ({ bounds }));
    this.camera = camera;
    /** @type {[string, string, () => void][]} */
    const tools = [
      ["+", "Zoom in", () => camera.zoom(1.4)],
      ["−", "Zoom out", () => camera.zoom(1 / 1.4)],
      ["⤢", "Show it all", () => camera.fit(camera.bounds)],
    ];
    const buttons = tools.map(([sign, title, onclick]) =>
      h("button", { type: "button", title, "aria-label": title, onclick }, sign),
    );
    const layers = [[this.#print], [this.overlay, this.counters]].map((parts) =>
      h("div", { class: "layer" }, h("div", { class: "scaled" }, parts)),
    );
    fill(this.element, fill(this.#world, layers), h("div", { class: "tools" }, buttons));
  }

  /** The camera stays where it is, once it has something to look at.
   * @param {Extent} extent @param {SVGElement[]} print */
  draw(extent, ...print) {
    const { camera } = this;
    [camera.layout, camera.bounds] = [/** @type {Layout} */ (extent), extent.bounds];
    for (const layer of [this.#print, this.overlay]) {
      layer.setAttribute("width", `${extent.bounds.width}`);
      layer.setAttribute("height", `${extent.bounds.height}`);
    }
    this.#print.replaceChildren(...print);
    if (!this.#hasDrawn) camera.fit(extent.bounds);
    this.#hasDrawn = true;
  }
}
