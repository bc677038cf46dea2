/** @import { Decision, Unit, View } from "../types.js" */
/** @import { Kit } from "../kit.js" */
import { HEX } from "../art/geometry.js";
import { svg } from "../art/svg.js";
import { fill, h } from "../dom.js";
import { isRoutine } from "../draft.js";
import { Camera } from "./camera.js";
import { Cursor } from "./cursor.js";
import { Fronts } from "./fronts.js";
import { Highlights } from "./highlights.js";
import { Layout } from "./layout.js";
import { Pieces } from "./pieces.js";
import { Tools } from "./tools.js";

/** At this scale a counter is 49 pixels wide, and its top line can be read. */
const OPENING_SCALE = 0.7;
const LARGEST_OPENING_SCALE = 0.75;

/** The pixels at the foot of the board that the bar of aids takes. */
const AIDS_BAR = 56;

/** The maps with the counters on them. */
export class GameBoard extends HTMLElement {
  /** A finger's first tap on a hex is tentative. @type {(hex: string | null, tentative: boolean) => void} */
  onpick = () => {};
  /** @type {(hex: string) => boolean} */
  ongrab = () => false;
  /** @type {(hex: string | null) => void} */
  onpress = () => {};
  /** @type {(hex: string | null) => void} */
  onletgo = () => {};
  /** @type {(hex: string | null) => void} */
  onhover = () => {};
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} */
  #hovered = null;
  /** @type {string | null} */
  #tapped = null;
  /** Whether the path on show comes from the right, where the tip would cover it. */
  #comesFromRight = false;
  #isTouched = false;
  #tip = h("div", { class: "tip", hidden: true });

  /** @param {Kit} kit */
  constructor(kit) {
    super();
    this.kit = kit;
    this.cursor = new Cursor(this);
    this.layout = new Layout(kit.components.maps);
    this.pieces = new Pieces(kit, this.layout);
    this.highlights = new Highlights(this.layout);
    this.world = h("div", { class: "world", "aria-hidden": "true" });
    this.camera = new Camera(this, this.world, this.layout);
    this.fronts = new Fronts(this, kit.components.maps);
    this.tools = new Tools(this);
    this.camera.onmove = () => {
      this.fronts.show();
      if (this.#hovered && !this.camera.sees(this.layout.centre(this.#hovered), -HEX))
        this.hover(null);
      this.#placeTip();
    };
  }

  connectedCallback() {
    const { camera, layout, highlights } = this;
    const size = { width: layout.bounds.width, height: layout.bounds.height };
    const picture = (/** @type {SVGElement} */ part) => svg("svg", size, part);
    // Each layer is drawn apart, so that lighting a hex never draws the map or a counter again.
    const layers = [
      [picture(layout.element)],
      [highlights.below, this.pieces.halos].map(picture),
      [picture(layout.names), this.pieces.element, picture(highlights.above)],
    ].map((parts) => h("div", { class: "layer" }, h("div", { class: "scaled" }, parts)));
    fill(this, fill(this.world, layers), this.fronts.element, this.tools.element, this.#tip);

    this.tabIndex = 0;
    this.role = "application";
    this.ariaLabel = "Map. Arrows move the cursor, Enter clicks, and ? lists the keys.";

    camera.ontap = (point, byFinger) => this.#tap(layout.hexAt(point), byFinger);
    camera.ongrab = (point) => {
      const hex = layout.hexAt(point);
      return hex !== null && this.ongrab(hex);
    };
    camera.onpress = (point) => this.onpress(layout.hexAt(point));
    camera.ondrop = (point) => this.onletgo(layout.hexAt(point));
    this.addEventListener("pointermove", (event) => {
      if (!event.buttons || camera.isCarrying) this.hover(layout.hexAt(camera.locate(event)));
    });
    this.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") this.hover(null);
    });
  }

  get hovered() {
    return this.#hovered;
  }

  /** What the tip beside the pointer says. */
  get advice() {
    return this.#tip.textContent;
  }

  /** Add a line to the tip, until the pointer moves. @param {string} line */
  say(line) {
    this.#point(line);
    this.onhover(this.#hovered);
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    // A finger cannot leave a hex, so its card is put away once the order is given.
    if (this.#isTouched && !view.decision?.drafting) this.hover(null);
    this.#tapped = null;
    const { decision, units } = view;
    const chosen = decision?.chosen ?? [];
    const offered = new Set(decision?.choices.map(({ target }) => target));
    if (!decision?.drafting) this.pieces.raised = offered;
    this.pieces.update(units, chosen);
    this.pieces.light(offered);
    this.highlights.show(view);
    this.#point();
  }

  /** Put out the lights, while something is being played back. */
  clear() {
    if (this.#view) this.show({ ...this.#view, decision: null, units: [] });
  }

  /** @param {Unit[]} units */
  openOn(units) {
    const firstMap = units.find((unit) => unit.map)?.map;
    const hexes = units.flatMap((unit) => (unit.map === firstMap && unit.hex) || []);
    if (!hexes.length) return this.camera.fit();
    const filling = this.clientWidth / this.layout.frameAt(this.layout.centre(hexes[0])).width;
    this.#centreOn(hexes, Math.min(Math.max(filling, OPENING_SCALE), LARGEST_OPENING_SCALE));
  }

  /** @param {string} map */
  openOnMap(map) {
    const hexes = this.#view?.units.flatMap((unit) => (unit.map === map && unit.hex) || []) ?? [];
    const { x, y, width, height } = this.layout.frames.get(map) ?? this.layout.bounds;
    if (hexes.length) this.#centreOn(hexes, this.camera.scale);
    else this.camera.centreOn({ x: x + width / 2, y: y + height / 2 });
  }

  /** Where these units and hexes are on the maps. @param {string[]} ids */
  hexesOf(ids) {
    const where = new Map(this.#view?.units.map((unit) => [unit.id, unit.hex]));
    return ids.map((id) => where.get(id) ?? id).filter((hex) => this.layout.has(hex));
  }

  /** If nothing that a decision is about can be seen, go to it. @param {Decision} decision */
  bringIntoView(decision) {
    const { front, chosen, arrows, flags, choices } = decision;
    if (front && this.layout.frames.has(front) && front !== this.fronts.current) {
      this.fronts.visit(front);
    }
    const marked = isRoutine(decision)
      ? []
      : [...arrows.map(([, to]) => to), ...Object.keys(flags)];
    const subjects = [marked, chosen, choices.map(({ target }) => target)];
    this.reveal(subjects.map((ids) => this.hexesOf(ids)).find((hexes) => hexes.length) ?? []);
  }

  /** @param {string[]} places @returns {boolean} whether the camera had to move */
  reveal(places, margin = 50) {
    const hexes = places.filter((hex) => this.layout.has(hex));
    if (!hexes.length || hexes.some((hex) => this.camera.sees(this.layout.centre(hex), margin)))
      return false;
    this.#centreOn(hexes, this.camera.scale, true);
    return true;
  }

  /** Centre on whichever of the hexes lies nearest the thick of them.
   * @param {string[]} hexes @param {number} scale */
  #centreOn(hexes, scale, glide = false) {
    const points = hexes.map((hex) => this.layout.centre(hex));
    const median = (/** @type {"x" | "y"} */ axis) =>
      points.map((point) => point[axis]).sort((a, b) => a - b)[points.length >> 1];
    const [middleX, middleY] = [median("x"), median("y")];
    const off = (/** @type {{x: number, y: number}} */ { x, y }) =>
      Math.hypot(x - middleX, y - middleY);
    this.camera.centreOn(
      points.reduce((a, b) => (off(b) < off(a) ? b : a)),
      scale,
      glide,
    );
  }

  /** @param {string | null} hex @param {boolean} byFinger */
  #tap(hex, byFinger) {
    const isTentative = byFinger && hex !== this.#tapped;
    [this.#tapped, this.#isTouched] = [hex, byFinger];
    this.tools.hideCounters(false);
    this.hover(hex);
    this.onpick(hex, isTentative);
  }

  /** @param {string | null} hex */
  hover(hex) {
    if (hex === this.#hovered) return;
    this.#hovered = hex;
    this.#point();
    this.onhover(hex);
  }

  #point(remark = "") {
    const [hex, decision] = [this.#hovered, this.#view?.decision];
    const units = this.#view?.units.filter((unit) => hex && unit.hex === hex) ?? [];
    const here = [hex, ...units.map((unit) => unit.id)];
    const choices = decision?.choices.filter(({ target }) => here.includes(target)) ?? [];
    const forUnit = !decision?.drafting && choices.some(({ target }) => target !== hex);
    const meant = choices.filter(({ target }) => !forUnit || target !== hex);
    this.highlights.point(hex ? [hex] : [], meant[0]?.path);
    const [from, to] = (meant[0]?.path ?? []).slice(-2).map((it) => this.layout.centre(it).x);
    this.#comesFromRight = from > to;
    this.classList.toggle("pointing", choices.length > 0);

    const notes = [decision?.flags[hex ?? ""], ...meant.map((choice) => choice.note), remark];
    this.#tip.textContent = [...new Set(notes.join("\n").split("\n"))].filter(Boolean).join("\n");
    this.#tip.hidden = !this.#tip.textContent;
    this.#placeTip();
  }

  #placeTip() {
    const { camera, layout, hovered } = this;
    if (this.#tip.hidden) return;
    const centre = hovered ? layout.centre(hovered) : camera.middle;
    placeBeside(this.#tip, camera, centre, this.#comesFromRight);
  }
}

/**
 * Put a floating element next to a hex, and wholly on the screen.
 * @param {HTMLElement} element @param {Camera} camera @param {{x: number, y: number}} centre
 */
export function placeBeside(element, camera, centre, prefersLeft = false) {
  const { x, y } = camera.project(centre);
  const [gap, { clientWidth, clientHeight }] = [56 * camera.scale + 4, camera.viewport];
  const [before, after] = [x - gap - element.offsetWidth, x + gap];
  const isLeft = (prefersLeft && before > 0) || after + element.offsetWidth > clientWidth;
  const left = Math.max(isLeft ? before : after, 4);
  const top = Math.max(Math.min(y + gap / 2, clientHeight - element.offsetHeight - AIDS_BAR), 4);
  element.style.translate = `${left}px ${top}px`;
}

customElements.define("game-board", GameBoard);
