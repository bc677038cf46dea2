/** @import { Draft } from "./draft.js" */
/** @import { Surface } from "./strokes.js" */
/** @import { Legend, Sheet } from "./types.js" */
import { swatch } from "../art/legend.js";
import { capitalised, fill, h } from "../dom.js";
import { labelled, select } from "./controls.js";
import { PRINTED, RECONSTRUCTED } from "./grids.js";
import { choicesOf, looksOf } from "./map-model.js";
import { Edging, Painting, Routing } from "./strokes.js";

const ERASE = "erase";

const HINTS = {
  Look: "Drag to move the map. Click a hex to see and change what is in it.",
  Terrain: "Drag over hexes to paint them.",
  Regions: "The rules tell the parts of the map apart by these. Water needs none.",
  Cover: "This is only decoration.",
  Roads: "Drag from hex to hex.",
  Hexsides: "Click a hexside, or drag along several.",
  Places: "Click a hex to put one there. Name it, or remove it, below.",
};

/** Which tool is in hand, and what it puts down. */
export class Toolbox {
  onchange = () => {};
  /** @type {keyof typeof HINTS} */
  tool = "Look";
  /** @type {Record<string, string>} */
  #chosen = {};
  #brush = "0";
  #name = h("input", { autocomplete: "off" });
  #palette = h("div", { class: "stack" });

  /** @param {Draft} draft @param {Legend} legend */
  constructor(draft, legend) {
    this.draft = draft;
    this.legend = legend;
    const tools = /** @type {(keyof typeof HINTS)[]} */ (Object.keys(HINTS)).map((tool) => {
      const onchange = () => {
        this.tool = tool;
        this.#showPalette();
        this.onchange();
      };
      return h(
        "label",
        {},
        h("input", { type: "radio", name: "tool", checked: tool === this.tool, onchange }),
        tool,
      );
    });
    const tabs = h("div", { class: "tabs", role: "radiogroup", "aria-label": "Tool" }, tools);
    this.element = h("div", { class: "stack" }, tabs, this.#palette);
    this.#showPalette();
  }

  /** What is traced from a scan is as printed. */
  get source() {
    return this.draft.owns(this.legend.scan) ? PRINTED : RECONSTRUCTED;
  }

  get chosen() {
    return this.#chosen[this.tool];
  }

  /** The stroke that a drag now begins, and the sheet that it changes.
   * @param {Surface} surface @returns {[Painting | Routing | Edging, Sheet] | undefined} */
  begin(surface) {
    const { legend, source, chosen, tool } = this;
    const fields =
      chosen === ERASE ? null : { kind: chosen, name: this.#name.value.trim(), source };
    if (tool === "Roads") return [new Routing(surface, fields), legend.routes];
    if (tool === "Hexsides") return [new Edging(surface, fields), legend.sides];
    if (tool === "Look" || tool === "Places") return undefined;
    const column = /** @type {const} */ ({ Terrain: "terrain", Regions: "region", Cover: "cover" })[
      tool
    ];
    const painted = { [column]: fields ? chosen : "", ...(tool === "Terrain" && { source }) };
    return [new Painting(surface, column, painted, this.#brush), legend.ground];
  }

  /** Each thing that the tool can put down, and its sample. @returns {[string, Element][]} */
  get #samples() {
    const { ground, routes, sides, sites } = this.legend;
    /** @type {(sheet: Sheet, heading: string, suffix?: string) => [string, Element][]} */
    const drawn = (sheet, heading, suffix = "") =>
      choicesOf(sheet, heading).map((kind) => [kind, swatch(kind + suffix)]);
    /** @type {[string, Element]} */
    const eraser = [ERASE, h("i", { class: "sample", "aria-hidden": "true" }, "✕")];
    /** @type {Record<keyof typeof HINTS, () => [string, Element][]>} */
    const samples = {
      Look: () => [],
      Terrain: () => [...looksOf(this.draft)].map(([terrain, look]) => [terrain, swatch(look)]),
      Regions: () => [
        ...choicesOf(ground, "region").map(
          (region, i) =>
            /** @type {[string, Element]} */ ([region, h("i", { class: `sample region-${i}` })]),
        ),
        eraser,
      ],
      Cover: () => [...drawn(ground, "cover"), eraser],
      Roads: () => [...drawn(routes, "kind"), eraser],
      Hexsides: () => [...drawn(sides, "kind", " hexside"), eraser],
      Places: () => drawn(sites, "kind"),
    };
    return samples[this.tool]();
  }

  #showPalette() {
    const { tool, legend } = this;
    const [samples, note] = [this.#samples, h("p", { class: "note", "aria-live": "polite" })];
    const choose = (/** @type {string} */ kind) => {
      this.#chosen[tool] = kind;
      note.textContent = legend.notes[kind] ?? "";
    };
    choose(this.chosen ?? samples[0]?.[0]);
    const choices = samples.map(([kind, sample]) => {
      const attributes = { type: "radio", name: "kind", checked: kind === this.chosen };
      return h(
        "label",
        {},
        h("input", { ...attributes, onchange: () => choose(kind) }),
        sample,
        capitalised(kind),
      );
    });
    /** @type {[string, string][]} */
    const brushes = [
      ["0", "One hex"],
      ["1", "Seven hexes"],
      ["2", "Nineteen hexes"],
      ["fill", "Fill as far as the next edge"],
    ];
    const isPaint = ["Terrain", "Regions", "Cover"].includes(tool);
    const pans = ["Look", "Places"].includes(tool) ? "" : " Hold Shift to move the map.";
    fill(
      this.#palette,
      h("p", { class: "note" }, HINTS[tool], pans),
      samples.length > 0 &&
        h("div", { class: "palette", role: "radiogroup", "aria-label": tool }, choices),
      note,
      isPaint &&
        labelled(
          "Brush",
          select(brushes, this.#brush, (brush) => (this.#brush = brush)),
        ),
      tool === "Roads" && labelled("Name, if it has one", this.#name),
    );
  }
}
