/** @import { Unit } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Base, Fields, Form } from "./types.js" */
import { svg } from "../art/svg.js";
import { Layout } from "../board/layout.js";
import { Pieces } from "../board/pieces.js";
import { fill, h } from "../dom.js";
import { Kit } from "../kit.js";
import { action } from "../online/dialog.js";
import { hexNumber, plain, RECONSTRUCTED, recordsOf, rewritten } from "./grids.js";
import { baseOf, scenarioFiles } from "./new-scenario.js";
import { Roster } from "./roster.js";
import { scenarioForm } from "./scenario-form.js";
import { Viewport } from "./viewport.js";

/** A scenario: its counters on the map, and its settings. */
export class ScenarioPage {
  viewport = new Viewport();
  roster = new Roster(this);
  /** @type {Base | undefined} */
  base;
  /** @type {Kit | undefined} */
  kit;
  /** @type {Pieces | undefined} */
  pieces;
  /** @type {Map<string, Fields>} */
  rows = new Map();
  /** @type {Unit[]} */
  units = [];
  chosen = "";
  #isInHand = false;
  #form = h("div", { class: "stack", hidden: true });
  #faulty = svg("path", { class: "faulty" });
  #built = "";
  /** @type {unknown} */
  #shown;

  /** @param {Draft} draft @param {string} name */
  constructor(draft, name) {
    this.draft = draft;
    const [settingsFile, unitsFile] = scenarioFiles(name);
    this.settingsFile = settingsFile;
    this.unitsFile = unitsFile;
    const { camera } = this.viewport;
    const hexAt = (/** @type {{x: number, y: number}} */ point) =>
      this.pieces?.layout.hexAt(point) ?? "";
    camera.ontap = (point) => this.#tap(hexAt(point));
    camera.ongrab = (point) => this.#pickUp(hexAt(point));
    camera.ondrop = (point) => this.#putDown(hexAt(point));
    const tabs = ["Counters", "Settings"].map((title, i) => {
      const onchange = () => ([this.roster.element.hidden, this.#form.hidden] = [i > 0, i === 0]);
      return h(
        "label",
        {},
        h("input", { type: "radio", name: "tab", checked: !i, onchange }),
        title,
      );
    });
    const isOurs = this.settingsFile in draft.contents.ours;
    const remove = () => draft.change({ [this.settingsFile]: null, [this.unitsFile]: null });
    this.remove = action(isOurs ? "Back to ours" : "Delete the scenario", remove);
    const side = h("div", { class: "tabs", role: "radiogroup", "aria-label": "Panel" }, tabs);
    const panel = h("div", { class: "side stack" }, side, this.roster.element, this.#form);
    this.element = h("div", { class: "map-page" }, this.viewport.element, panel);
  }

  get #settings() {
    return this.draft.form(this.settingsFile) ?? {};
  }

  get #grid() {
    const { draft } = this;
    return draft.grid(this.unitsFile) ?? [draft.contents.placings.columns?.map((it) => it.heading)];
  }

  async show() {
    const { base, options = [] } = this.#settings;
    const building = `${base} ${options}`;
    if (this.#built !== building) {
      this.#built = building;
      this.#showForm();
      const found = await baseOf(this.draft, base, options);
      if (building !== this.#built) return;
      this.#draw(found);
    }
    if (this.#shown !== this.draft.now) {
      this.#shown = this.draft.now;
      if (!this.#form.contains(document.activeElement)) this.#showForm();
      this.#showUnits();
    }
    const grid = this.#grid;
    const hexes = this.draft
      .problemsOf(this.unitsFile)
      .map(({ row }) => grid[(row ?? 0) - 1]?.[grid[0].indexOf("place")]);
    this.#faulty.setAttribute(
      "d",
      hexes.map((hex) => this.pieces?.layout.outline(hexNumber(hex))).join(""),
    );
  }

  /** @param {Base} base */
  #draw(base) {
    const layout = new Layout(base.components.maps);
    const isFirst = !this.base;
    [this.base, this.kit, this.#shown] = [base, new Kit(base.components), null];
    this.pieces = new Pieces(this.kit, layout);
    this.viewport.draw(layout, layout.element, layout.names);
    fill(this.viewport.overlay, this.#faulty);
    fill(this.viewport.counters, this.pieces.element);
    this.#showForm();
    this.#showUnits();
    const hexes = this.units.flatMap(({ hex }) => hex ?? []);
    if (isFirst && hexes.length)
      this.viewport.camera.centreOn(layout.centre(hexes.sort()[hexes.length >> 1]), 0.4);
  }

  #showForm() {
    const change = (/** @type {Form} */ changes) =>
      this.draft.change({ [this.settingsFile]: { ...this.#settings, ...changes } });
    const open = [...this.#form.querySelectorAll("details")].map((it) => it.open);
    fill(this.#form, scenarioForm(this.draft, this.#settings, this.base, change), this.remove);
    for (const [i, details] of this.#form.querySelectorAll("details").entries())
      details.open = open[i];
  }

  #showUnits() {
    const { base, kit, pieces } = this;
    if (!base || !kit || !pieces) return;
    this.rows = new Map(recordsOf(this.#grid).map((row) => [plain(row.unit), row]));
    this.units = base.components.counters.map(({ id, side, nation, kind }) => {
      const row = this.rows.get(id);
      const marks = plain(row?.marks).split(" ").filter(kit.mark);
      const [place, faces] = [hexNumber(plain(row?.place)), base.faces[id]];
      const [map, face] = [
        kit.mapOf.get(place) ?? null,
        faces[marks.find((it) => it in faces) ?? ""],
      ];
      return { id, side, nation, kind, map, hex: map && place, box: null, marks, face };
    });
    pieces.update(this.units, [this.chosen]);
    this.element.dataset.tool = this.#isInHand ? "Places" : "Look";
    this.roster.show();
  }

  /** The next hex that is clicked is where it goes. @param {string} id */
  choose(id, isInHand = true) {
    [this.chosen, this.#isInHand] = [id, isInHand];
    this.#showUnits();
  }

  /** @param {string[]} ids @param {Fields | null} fields null takes them out of play */
  put(ids, fields) {
    const added = ids
      .filter((id) => !this.rows.has(id))
      .map((unit) => ({ unit, source: RECONSTRUCTED, ...fields }));
    const change = (/** @type {Fields} */ row) => {
      if (!ids.includes(plain(row.unit))) return row;
      return fields ? { ...row, ...fields } : [];
    };
    this.#isInHand = false;
    this.draft.change({ [this.unitsFile]: rewritten(this.#grid, change, fields ? added : []) });
  }

  /** @param {string} hex */
  #stack(hex) {
    return this.units.filter((unit) => unit.hex === hex).map(({ id }) => id);
  }

  /** A second click on a stack takes its next counter. @param {string} hex */
  #tap(hex) {
    if (this.#isInHand) return this.#putDown(hex);
    const stack = this.#stack(hex);
    this.roster.seek(stack.length ? hex : "");
    this.choose(stack.at(Math.max(stack.indexOf(this.chosen), 0) - 1) ?? "", false);
  }

  /** @param {string} hex */
  #pickUp(hex) {
    const stack = this.#stack(hex);
    if (stack.length)
      this.choose(stack.includes(this.chosen) ? this.chosen : stack[stack.length - 1]);
    return stack.length > 0;
  }

  /** @param {string} hex */
  #putDown(hex) {
    if (hex) this.put([this.chosen], { place: hex, arrives: "" });
    this.choose(this.chosen, false);
  }
}
