/** @import { Decision, Unit, View } from "../types.js" */
/** @import { Kit } from "../kit.js" */
import { svg } from "../art/svg.js";
import { fill, h } from "../dom.js";
import { Camera } from "./camera.js";
import { Highlights } from "./highlights.js";
import { Layout } from "./layout.js";
import { Pieces } from "./pieces.js";

/** At this scale a counter is 33 pixels wide, and can be read. */
const OPENING_SCALE = 0.5;

/** The maps with the counters on them. */
export class GameBoard extends HTMLElement {
  /** @type {(hex: string | null) => void} */
  onpick = () => {};
  /** @type {(hex: string | null) => void} */
  onhover = () => {};
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} */
  #hovered = null;
  #tip = h("div", { class: "tip", hidden: true });

  /** @param {Kit} kit */
  constructor(kit) {
    super();
    this.layout = new Layout(kit.components.maps);
    this.pieces = new Pieces(kit, this.layout);
    this.highlights = new Highlights(this.layout);
    this.world = h("div", { class: "world" });
    this.camera = new Camera(this, this.world, this.layout.bounds);
  }

  connectedCallback() {
    const { camera, layout, highlights } = this;
    const size = { width: layout.bounds.width, height: layout.bounds.height };
    // The print has a layer to itself, so that moving a counter never draws it again.
    const print = svg("svg", size, layout.element);
    const play = svg("svg", size, highlights.below, this.pieces.element, highlights.above);
    const tool = (
      /** @type {string} */ sign,
      /** @type {string} */ title,
      /** @type {() => void} */ onclick,
    ) => h("button", { title, "aria-label": title, onclick }, sign);
    const tools = h(
      "div",
      { class: "tools" },
      tool("+", "Zoom in (+)", () => camera.zoom(1.3)),
      tool("−", "Zoom out (-)", () => camera.zoom(1 / 1.3)),
      tool("⤢", "Show the whole map (F)", () => camera.fit()),
      tool("◇", "Hide or show the counters (H)", () => this.classList.toggle("bare")),
    );
    fill(this, fill(this.world, print, play), tools, this.#tip);

    camera.ontap = (point) => this.onpick(layout.hexAt(point));
    this.addEventListener("pointermove", (event) => {
      if (!event.buttons) this.#hover(layout.hexAt(camera.locate(event)));
    });
    this.addEventListener("pointerleave", () => this.#hover(null));
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const { decision, units, markers, side } = view;
    const chosen = decision?.chosen ?? [];
    this.pieces.update(units, chosen);
    const offered = decision?.choices.map(({ target }) => target) ?? [];
    this.pieces.light(
      new Map([
        ...offered.map((id) => /** @type {const} */ ([id, "offered"])),
        ...chosen.map((id) => /** @type {const} */ ([id, "chosen"])),
      ]),
    );
    const hostile = units.filter((unit) => unit.side !== side && unit.face.factors);
    this.highlights.show(decision, markers, new Set(hostile.map((unit) => unit.hex ?? "")));
    this.#point();
  }

  /** Put out the lights, while something is being played back. */
  clear() {
    if (this.#view) this.show({ ...this.#view, decision: null, units: [] });
  }

  /** @param {Unit[]} units */
  openOn(units) {
    const hexes = units.flatMap((unit) => unit.hex ?? []);
    if (!hexes.length) return this.camera.fit();
    const firstMap = units.find((unit) => unit.map)?.map;
    this.#centreOn(
      units.flatMap((unit) => (unit.map === firstMap && unit.hex) || []),
      OPENING_SCALE,
    );
  }

  /** If nothing that a decision is about can be seen, go to it. @param {Decision} decision */
  bringIntoView({ chosen, choices }) {
    const where = new Map(this.#view?.units.map((unit) => [unit.id, unit.hex]));
    const hexesOf = (/** @type {string[]} */ ids) =>
      ids.map((id) => where.get(id) ?? id).filter((hex) => this.layout.has(hex));
    const about = hexesOf(chosen);
    this.reveal(about.length ? about : hexesOf(choices.map(({ target }) => target)));
  }

  /** @param {string[]} places @returns {boolean} whether the camera had to move */
  reveal(places) {
    const hexes = places.filter((hex) => this.layout.has(hex));
    if (!hexes.length || hexes.some((hex) => this.camera.sees(this.layout.centre(hex))))
      return false;
    this.#centreOn(hexes, this.camera.scale, true);
    return true;
  }

  /** Centre on whichever of the hexes lies nearest their middle.
   * @param {string[]} hexes @param {number} scale */
  #centreOn(hexes, scale, glide = false) {
    const box = this.layout.around(hexes);
    const off = (/** @type {{x: number, y: number}} */ { x, y }) =>
      Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2);
    const points = hexes.map((hex) => this.layout.centre(hex));
    this.camera.centreOn(
      points.reduce((a, b) => (off(b) < off(a) ? b : a)),
      scale,
      glide,
    );
  }

  /** @param {string | null} hex */
  #hover(hex) {
    if (hex === this.#hovered) return;
    this.#hovered = hex;
    this.#point();
    this.onhover(hex);
  }

  #point() {
    const [hex, decision] = [this.#hovered, this.#view?.decision];
    const units = this.#view?.units.filter((unit) => hex && unit.hex === hex) ?? [];
    const here = [hex, ...units.map((unit) => unit.id)];
    const choices = decision?.choices.filter(({ target }) => here.includes(target)) ?? [];
    const forUnit = !decision?.drafting && choices.some(({ target }) => target !== hex);
    const meant = choices.filter(({ target }) => !forUnit || target !== hex);
    this.highlights.point(hex ? [hex] : [], meant[0]?.path);
    this.classList.toggle("pointing", choices.length > 0);

    const notes = [decision?.flags[hex ?? ""], ...meant.map((choice) => choice.note)];
    this.#tip.textContent = notes.filter(Boolean).join("\n");
    this.#tip.hidden = !hex || !this.#tip.textContent;
    if (hex) placeBeside(this.#tip, this.camera, this.layout.centre(hex));
  }
}

/**
 * Put a floating element next to a hex, and wholly on the screen.
 * @param {HTMLElement} element @param {Camera} camera @param {{x: number, y: number}} centre
 */
export function placeBeside(element, camera, centre) {
  const { x, y } = camera.project(centre);
  const [gap, { clientWidth, clientHeight }] = [56 * camera.scale + 4, camera.viewport];
  const fits = x + gap + element.offsetWidth < clientWidth;
  const left = Math.max(fits ? x + gap : x - gap - element.offsetWidth, 4);
  const top = Math.max(Math.min(y + gap / 2, clientHeight - element.offsetHeight - 4), 4);
  element.style.translate = `${left}px ${top}px`;
}

customElements.define("game-board", GameBoard);
