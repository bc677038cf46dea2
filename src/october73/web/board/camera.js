/** @import { Box, Point } from "../art/types.js" */

const CLOSEST = 2.2;
const DRAG_PIXELS = 5;
const SETTLE_MS = 160;

/** Pans and zooms the world inside a viewport, by mouse, wheel or fingers. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** A press that did not turn into a drag. @type {(point: Point) => void} */
  ontap = () => {};
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  #settling = 0;

  /** @param {HTMLElement} viewport @param {HTMLElement} world @param {Box} bounds */
  constructor(viewport, world, bounds) {
    this.viewport = viewport;
    this.world = world;
    this.bounds = bounds;
    viewport.addEventListener("pointerdown", (event) => this.#press(event));
    viewport.addEventListener("pointermove", (event) => this.#drag(event));
    viewport.addEventListener("pointerup", (event) => this.#release(event));
    viewport.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Where in the world an event happened. @param {MouseEvent} event @returns {Point} */
  locate(event) {
    const { x, y } = this.#local(event);
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  /** Where in the viewport a point of the world is. @param {Point} point @returns {Point} */
  project({ x, y }) {
    return { x: x * this.scale + this.x, y: y * this.scale + this.y };
  }

  /** @param {Point} point */
  sees(point, margin = 50) {
    const { x, y } = this.project(point);
    const { clientWidth, clientHeight } = this.viewport;
    return x > margin && y > margin && x < clientWidth - margin && y < clientHeight - margin;
  }

  /** @param {Point} point */
  centreOn({ x, y }, scale = this.scale, glide = false) {
    const { clientWidth, clientHeight } = this.viewport;
    this.#set(clientWidth / 2 - x * scale, clientHeight / 2 - y * scale, scale, glide);
  }

  fit(box = this.bounds) {
    this.centreOn({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, this.#scaleToFit(box));
  }

  /** Zoom, holding one point of the viewport still. @param {number} factor @param {Point} [at] */
  zoom(factor, at = { x: this.viewport.clientWidth / 2, y: this.viewport.clientHeight / 2 }) {
    const scale = Math.min(Math.max(this.scale * factor, this.#scaleToFit(this.bounds)), CLOSEST);
    const ratio = scale / this.scale;
    this.#set(at.x - (at.x - this.x) * ratio, at.y - (at.y - this.y) * ratio, scale);
  }

  /** @param {Box} box */
  #scaleToFit({ width, height }) {
    return Math.min(this.viewport.clientWidth / width, this.viewport.clientHeight / height);
  }

  /** @param {number} x @param {number} y @param {number} scale */
  #set(x, y, scale, glide = false) {
    // Any corner of the map may come as far as the middle of the screen, clear of the panels.
    const [middleX, middleY] = [this.viewport.clientWidth / 2, this.viewport.clientHeight / 2];
    this.x = Math.min(Math.max(x, middleX - this.bounds.width * scale), middleX);
    this.y = Math.min(Math.max(y, middleY - this.bounds.height * scale), middleY);
    if (scale !== this.scale) this.#redrawSoon();
    this.scale = scale;
    this.world.classList.toggle("gliding", glide);
    this.world.style.transform = `translate(${this.x}px, ${this.y}px) scale(${scale})`;
  }

  /** During a zoom the browser only stretches what it has drawn; afterwards it draws it sharp. */
  #redrawSoon() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.world.classList.add("sharpening");
      requestAnimationFrame(() =>
        requestAnimationFrame(() => this.world.classList.remove("sharpening")),
      );
    }, SETTLE_MS);
  }

  /** @param {MouseEvent} event @returns {Point} */
  #local(event) {
    const { left, top } = this.viewport.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || /** @type {Element} */ (event.target).closest("button")) return;
    this.viewport.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#local(event));
    this.#travelled = this.#pointers.size > 1 ? Number.POSITIVE_INFINITY : 0;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#local(event);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, now);
    this.#travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (other) {
      const span = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
      this.zoom(span(now) / span(before), other);
    } else if (this.#travelled > DRAG_PIXELS) {
      this.#set(this.x + now.x - before.x, this.y + now.y - before.y, this.scale);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (wasDown && this.#travelled <= DRAG_PIXELS) this.ontap(this.locate(event));
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), this.#local(event));
  }
}
