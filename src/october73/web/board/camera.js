/** @import { Box, Point } from "../art/types.js" */
/** @import { Layout } from "./layout.js" */

const CLOSEST = 2.2;
const DRAG_PIXELS = 8;
const SETTLE_MS = 160;
/** To shrink a drawing further, the browser would have to draw too much of it. */
const MOST_SHRUNK = 0.3;
/** How far the map may be pulled from the edge, to bring a corner clear of the panels. */
const SLACK_PIXELS = 140;

/** Pans and zooms the world inside a viewport, by mouse, wheel or fingers. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  /** A press that did not turn into a drag. @type {(point: Point, byFinger: boolean) => void} */
  ontap = () => {};
  /** A mouse starts to drag here. If that picks something up, the map stays still.
   * @type {(point: Point) => boolean} */
  ongrab = () => false;
  /** @type {(point: Point) => void} */
  onpress = () => {};
  /** @type {(point: Point) => void} */
  ondrop = () => {};
  isCarrying = false;
  onmove = () => {};
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  /** The second click of a double click must not answer the next question. */
  #isRepeat = false;
  #pressed = { x: 0, y: 0 };
  #settling = 0;
  #drawnAt = Number.POSITIVE_INFINITY;
  /** What was last shown whole, until the camera is moved. @type {Box | null} */
  #fitted = null;
  #width = 0;

  /** @param {HTMLElement} viewport @param {HTMLElement} world @param {Layout} layout */
  constructor(viewport, world, layout) {
    this.viewport = viewport;
    this.world = world;
    this.layout = layout;
    this.bounds = layout.bounds;
    viewport.addEventListener("pointerdown", (event) => this.#press(event));
    viewport.addEventListener("mousedown", ({ detail }) => (this.#isRepeat = detail > 1));
    viewport.addEventListener("pointermove", (event) => this.#drag(event));
    viewport.addEventListener("pointerup", (event) => this.#release(event));
    viewport.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => this.#resize()).observe(viewport);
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

  /** The point of the world in the middle of the screen. @returns {Point} */
  get middle() {
    const { clientWidth, clientHeight } = this.viewport;
    return {
      x: (clientWidth / 2 - this.x) / this.scale,
      y: (clientHeight / 2 - this.y) / this.scale,
    };
  }

  /** As near as can be while the point's map fills the screen. @param {Point} point */
  centreOn(point, scale = this.scale, glide = false, frame = this.layout.frameAt(point)) {
    const { clientWidth, clientHeight } = this.viewport;
    const to = { x: clientWidth / 2 - point.x * scale, y: clientHeight / 2 - point.y * scale };
    this.#set(this.#within(frame, to, scale, 0), scale, glide);
  }

  /** By default the whole of this map or, if that is in sight already, all of them. */
  fit(box = this.#nextWider) {
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.centreOn(middle, this.#scaleToFit(box), false, box);
    this.#fitted = box;
  }

  /** When a panel opens beside the map, what was in the middle stays there. */
  #resize() {
    const [before, now] = [this.#width, this.viewport.clientWidth];
    this.#width = now;
    if (!before || !now) return;
    if (this.#fitted) this.fit(this.#fitted);
    else this.#pull({ x: this.x + (now - before) / 2, y: this.y }, this.scale);
  }

  get #nextWider() {
    const frame = this.layout.frameAt(this.middle);
    return this.scale === this.#scaleToFit(frame) ? this.bounds : frame;
  }

  /** Zoom, holding one point of the viewport still. @param {number} factor @param {Point} [at] */
  zoom(factor, at = { x: this.viewport.clientWidth / 2, y: this.viewport.clientHeight / 2 }) {
    const scale = Math.min(Math.max(this.scale * factor, this.#scaleToFit(this.bounds)), CLOSEST);
    const ratio = scale / this.scale;
    this.#pull({ x: at.x - (at.x - this.x) * ratio, y: at.y - (at.y - this.y) * ratio }, scale);
  }

  /** A drag has begun outside the viewport, and may end in it. */
  carryIn() {
    this.isCarrying = true;
    const drop = (/** @type {PointerEvent} */ event) => {
      this.isCarrying = false;
      if (event.target === this.viewport) this.ondrop(this.locate(event));
    };
    addEventListener("pointerup", drop, { once: true });
  }

  /** @param {Box} box */
  #scaleToFit({ width, height }) {
    return Math.min(this.viewport.clientWidth / width, this.viewport.clientHeight / height);
  }

  /** @param {Box} box @param {Point} to @param {number} scale @param {number} slack @returns {Point} */
  #within(box, to, scale, slack) {
    /** @type {(offset: number, start: number, length: number, room: number) => number} */
    const hold = (offset, start, length, room) => {
      const spare = room - length * scale;
      const [least, most] = spare > 0 ? [spare / 2, spare / 2] : [spare, 0];
      return (
        Math.min(Math.max(offset + start * scale, least - slack), most + slack) - start * scale
      );
    };
    return {
      x: hold(to.x, box.x, box.width, this.viewport.clientWidth),
      y: hold(to.y, box.y, box.height, this.viewport.clientHeight),
    };
  }

  /** @param {Point} to @param {number} scale */
  #pull(to, scale) {
    this.#set(this.#within(this.bounds, to, scale, SLACK_PIXELS), scale);
  }

  /** @param {Point} to @param {number} scale */
  #set({ x, y }, scale, glide = false) {
    [this.x, this.y, this.#fitted] = [x, y, null];
    if (scale !== this.scale) {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#settle(scale), SETTLE_MS);
    }
    this.scale = scale;
    this.world.classList.toggle("gliding", glide && scale === this.#drawnAt);
    if (scale < this.#drawnAt * MOST_SHRUNK) this.#redraw();
    else this.#place();
    this.onmove();
  }

  /** One slow frame can pass for the end of a zoom, so the scale must outlast two more.
   * @param {number} scale */
  async #settle(scale) {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    if (scale === this.scale) this.#redraw();
  }

  /** During a zoom the browser only stretches what it has drawn; afterwards it draws it sharp. */
  #redraw() {
    if (this.scale === this.#drawnAt) return;
    this.#drawnAt = this.scale;
    const { width, height } = this.bounds;
    for (const layer of /** @type {Iterable<HTMLElement>} */ (this.world.children)) {
      const size = { width: `${width * this.scale}px`, height: `${height * this.scale}px` };
      Object.assign(layer.style, size);
      /** @type {HTMLElement} */ (layer.firstChild).style.scale = `${this.scale}`;
    }
    this.#place();
  }

  /** At rest a layer is copied pixel for pixel, which is both the quickest way and the sharpest. */
  #place() {
    const [x, y] = [Math.round(this.x), Math.round(this.y)];
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${this.scale / this.#drawnAt})`;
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
    this.#pressed = this.locate(event);
    this.onpress(this.#pressed);
    this.isCarrying = this.#isRepeat = false;
    this.#travelled = this.#pointers.size > 1 ? Number.POSITIVE_INFINITY : 0;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#local(event);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, now);
    const wasStill = this.#travelled <= DRAG_PIXELS;
    this.#travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (wasStill && this.#travelled > DRAG_PIXELS && event.pointerType === "mouse") {
      this.isCarrying = this.ongrab(this.#pressed);
    }
    if (other) {
      const span = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
      this.zoom(span(now) / span(before), other);
    } else if (this.#travelled > DRAG_PIXELS && !this.isCarrying) {
      this.#pull({ x: this.x + now.x - before.x, y: this.y + now.y - before.y }, this.scale);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (!wasDown) return;
    if (this.isCarrying) this.ondrop(this.locate(event));
    else if (this.#travelled <= DRAG_PIXELS && !this.#isRepeat)
      this.ontap(this.locate(event), event.pointerType === "touch");
    this.isCarrying = false;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), this.#local(event));
  }
}
