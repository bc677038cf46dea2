/** @import { Point } from "../art/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Legend } from "./types.js" */
import { between, distance } from "../art/geometry.js";
import { svg } from "../art/svg.js";
import { Layout } from "../board/layout.js";
import { drawScan } from "../board/scan.js";
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { askToAlign } from "./alignment.js";
import { fileButton, labelled, tick } from "./controls.js";
import { appended, hexNumber, recordsOf } from "./grids.js";
import { hexCard, markersOf } from "./hex-card.js";
import { choicesOf, hexesIn, looksOf, mapOf } from "./map-model.js";
import { askForSize, askToClear } from "./map-size.js";
import { Surface } from "./strokes.js";
import { Toolbox } from "./toolbox.js";
import { Viewport } from "./viewport.js";

/** How far apart, at most, the points of a stroke are taken. */
const STEP = 12;

/** A map, and the tools to draw on it. */
export class MapPage {
  viewport = new Viewport();
  /** @type {Surface | undefined} */
  surface;
  #marks = svg("g");
  #stroke = svg("path");
  #card = h("div", { class: "stack hex-card" });
  #scanTools = h("div", { class: "stack" });
  #hex = "";
  /** The files that were last drawn. @type {unknown[]} */
  #drawn = [];

  /** @param {Draft} draft @param {Legend} legend */
  constructor(draft, legend) {
    this.draft = draft;
    this.legend = legend;
    this.toolbox = new Toolbox(draft, legend);
    this.toolbox.onchange = () => this.#mark();
    const { viewport } = this;
    viewport.overlay.append(this.#marks, this.#stroke);
    viewport.element.addEventListener("pointerdown", (event) => this.#press(event), {
      capture: true,
    });
    viewport.camera.ontap = (point) => this.#tap(this.surface?.hexAt(point) ?? "");
    const whole = h(
      "div",
      { class: "buttons" },
      action("Size and numbering", () => askForSize(draft, legend)),
      action("Clear", () => askToClear(draft, legend)),
    );
    const panel = h(
      "div",
      { class: "side stack" },
      whole,
      this.#scanTools,
      this.toolbox.element,
      this.#card,
    );
    this.element = h("div", { class: "map-page" }, viewport.element, panel);
    this.element.style.setProperty("--scan", "0.6");
  }

  async show() {
    const { draft, legend } = this;
    const names = [
      legend.heading,
      legend.scan,
      ...[legend.ground, legend.sides, legend.routes, legend.sites].map((it) => it.name),
    ];
    const files = [...names.map((name) => draft.file(name)), `${[...looksOf(draft)]}`];
    if (files.some((file, i) => file !== this.#drawn[i])) {
      if (!this.#drawn.length || files[1] !== this.#drawn[1]) this.#showScanTools();
      this.#drawn = files;
      const map = await mapOf(draft, legend);
      if (files !== this.#drawn) return;
      const layout = new Layout([{ ...map, scan: null }]);
      this.surface = new Surface(map, layout);
      const { x, y } = this.surface.corner;
      const scan = svg("g", { transform: `translate(${x} ${y})` }, ...drawScan(map));
      this.viewport.draw(layout, layout.element, layout.names, scan);
    }
    this.#mark();
    if (!this.#card.contains(document.activeElement) || document.activeElement?.matches("button"))
      this.#showCard();
  }

  #showScanTools() {
    const { draft, legend, element } = this;
    const scan = draft.form(legend.scan);
    const load = fileButton(
      scan ? "Another scan" : "Load a scan or photo",
      "image/jpeg,image/png,image/webp",
      (file) => askToAlign(draft, legend, file),
    );
    const value = element.style.getPropertyValue("--scan");
    const slider = h("input", { type: "range", min: 0, max: 1, step: 0.05, value });
    slider.addEventListener("input", () => element.style.setProperty("--scan", slider.value));
    fill(
      this.#scanTools,
      h(
        "div",
        { class: "buttons" },
        load,
        scan && action("Realign", () => askToAlign(draft, legend, scan.picture)),
        scan && action("Remove", () => draft.change({ [legend.scan]: null })),
      ),
      scan && labelled("From the drawn map to the scan", slider),
      scan &&
        tick("Play on the scan", scan.play_on_it ?? true, (play_on_it) =>
          draft.change({ [legend.scan]: { ...scan, play_on_it } }),
        ),
    );
  }

  #showCard() {
    const { draft, legend, toolbox } = this;
    fill(
      this.#card,
      this.surface?.layout.has(this.#hex) && hexCard(draft, legend, this.#hex, toolbox.source),
    );
  }

  /** The regions, the hexes that other sheets mark, those with a problem, and the chosen one. */
  #mark() {
    const { draft, legend, surface, toolbox } = this;
    if (!surface) return;
    this.element.dataset.tool = toolbox.tool;
    /** @type {(kind: string, hexes: string[], inset?: number) => SVGElement} */
    const outlined = (kind, hexes, inset = 0) =>
      svg("path", {
        class: kind,
        d: hexes.map((hex) => surface.layout.outline(hex, inset)).join(""),
      });
    const regions = (toolbox.tool === "Regions" ? choicesOf(legend.ground, "region") : []).map(
      (name, i) =>
        outlined(
          `region region-${i}`,
          surface.map.hexes.flatMap(({ id, region }) => (region === name ? id : [])),
        ),
    );
    const marked = markersOf(draft, legend)
      .slice(1)
      .flatMap(({ name }) => recordsOf(draft.grid(name)));
    const problems = draft.problems?.filter(({ file }) => file.startsWith(`${legend.id}/`)) ?? [];
    const faulty = problems.flatMap(({ file, row, cause }) => {
      const grid = row ? draft.grid(file) : [];
      return [
        ...hexesIn(row ? grid[row - 1]?.[grid[0].indexOf("hex")] : ""),
        ...(cause.match(/\d{4,5}/g) ?? []),
      ];
    });
    fill(
      this.#marks,
      regions,
      outlined(
        "marked",
        marked.map(({ hex }) => hexNumber(hex)),
        8,
      ),
      outlined("faulty", faulty, 3),
      outlined("pointed", [this.#hex]),
    );
  }

  /** @param {string} hex */
  #tap(hex) {
    const { draft, legend, toolbox } = this;
    this.#hex = hex;
    const isPlacing = hex && toolbox.tool === "Places";
    const place = { hex, kind: toolbox.chosen, source: toolbox.source };
    const isThere = this.surface?.map.places.some((it) => it.hex === hex && it.kind === place.kind);
    if (isPlacing && !isThere)
      draft.change({ [legend.sites.name]: appended(draft.grid(legend.sites.name), [place]) });
    this.#mark();
    this.#showCard();
    if (isPlacing) [...this.#card.querySelectorAll("input")].find((it) => !it.value)?.focus();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { element, camera } = this.viewport;
    const isOnButton = /** @type {Element} */ (event.target).closest("button");
    const isDrawing = !event.button && !event.shiftKey && !isOnButton && event.isPrimary;
    const [stroke, sheet] = (isDrawing && this.surface && this.toolbox.begin(this.surface)) || [];
    if (!stroke || !sheet) return;
    event.stopImmediatePropagation();
    element.setPointerCapture(event.pointerId);
    const listeners = new AbortController();
    let last = camera.locate(event);
    const follow = (/** @type {Point} */ point) => {
      const steps = Math.max(Math.ceil(distance(last, point) / STEP), 1);
      for (let i = 1; i <= steps; i++) stroke.add(between(last, point, i / steps));
      last = point;
      this.#stroke.setAttribute("class", `stroke ${stroke.kind}`);
      this.#stroke.setAttribute("d", stroke.path);
    };
    const finish = () => {
      listeners.abort();
      this.#stroke.setAttribute("d", "");
      this.draft.change({ [sheet.name]: stroke.apply(this.draft.grid(sheet.name)) });
    };
    follow(last);
    element.addEventListener("pointermove", (move) => follow(camera.locate(move)), listeners);
    element.addEventListener("lostpointercapture", finish, listeners);
  }
}
