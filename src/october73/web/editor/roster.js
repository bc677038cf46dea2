/** @import { Unit } from "../types.js" */
/** @import { ScenarioPage } from "./scenario-page.js" */
/** @import { Fields } from "./types.js" */
import { chip } from "../board/piece.js";
import { capitalised, fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { counted, field, labelled, select, tick } from "./controls.js";
import { plain } from "./grids.js";

const LISTED = 40;
const TURN = "turn ";

/** A scenario's counters: a list to find them in, and where the chosen one stands. */
export class Roster {
  #find = h("input", { type: "search", placeholder: "Name, formation, nation or hex" });
  #card = h("div", { class: "stack unit-card" });
  #list = h("ul", { class: "roster" });
  #footer = h("div", { class: "stack" });

  /** @param {ScenarioPage} page */
  constructor(page) {
    this.page = page;
    this.#find.addEventListener("input", () => this.show());
    const hint = h(
      "p",
      { class: "note" },
      "Choose a counter and click its hex, or drag it across the map.",
    );
    this.element = h(
      "div",
      { class: "stack" },
      hint,
      this.#card,
      labelled("Find counters", this.#find),
      this.#list,
      this.#footer,
    );
  }

  /** @param {string} text */
  seek(text) {
    this.#find.value = text;
  }

  show() {
    const { page } = this;
    const { kit, units } = page;
    if (!kit) return;
    const words = plain(this.#find.value).split(" ");
    const found = units.filter((unit) => {
      const { id, name, formation, nation, kind } = kit.counter(unit.id);
      const text = plain([id, name, formation, nation, kind, this.#whereabouts(unit.id)].join(" "));
      return words.every((word) => text.includes(word));
    });
    found.sort((a, b) => Number(page.rows.has(b.id)) - Number(page.rows.has(a.id)));
    const item = (/** @type {Unit} */ unit) =>
      h(
        "button",
        { "aria-pressed": `${unit.id === page.chosen}`, onclick: () => page.choose(unit.id) },
        chip(kit, unit),
        h("span", {}, kit.name(unit.id), h("small", {}, this.#whereabouts(unit.id))),
      );
    const inPlay = found.map(({ id }) => id).filter((id) => page.rows.has(id));
    fill(
      this.#list,
      found.slice(0, LISTED).map((unit) => h("li", {}, item(unit))),
    );
    fill(
      this.#footer,
      found.length > LISTED &&
        h("p", { class: "note" }, `And ${found.length - LISTED} more: find them by name.`),
      inPlay.length > 0 &&
        action(`Take ${counted(inPlay.length, "counter")} out of play`, () =>
          page.put(inPlay, null),
        ),
    );
    const chosen = units.find(({ id }) => id === page.chosen);
    fill(this.#card, chosen && this.#describe(chosen, page.rows.get(chosen.id) ?? {}));
  }

  /** @param {string} id */
  #whereabouts(id) {
    const { place, arrives } = this.page.rows.get(id) ?? {};
    if (arrives) return `Arrives on turn ${arrives}`;
    return place ? (this.page.base?.boxes[place] ?? place) : "Out of play";
  }

  /** @param {Unit} unit @param {Fields} row */
  #describe({ id, hex, marks }, row) {
    const { page } = this;
    if (!page.base || !page.kit) return [];
    const { components, entries } = page.base;
    const put = (/** @type {Fields | null} */ fields) => page.put([id], fields);
    const boxes = components.boxes.filter(
      ({ side }) => !side || side === page.kit?.counter(id).side,
    );
    const isListed = !row.place || boxes.some((box) => box.id === row.place);
    /** @type {[string, string][]} */
    const places = [["", "Out of play"]];
    if (!isListed) places.push([row.place, hex ? "On the map" : this.#whereabouts(id)]);
    for (const box of boxes) places.push([box.id, box.title]);
    for (const [i, date] of components.dates.entries())
      places.push([`${TURN}${i + 1}`, `Arrives on turn ${i + 1}: ${date}`]);
    const move = (/** @type {string} */ to) => {
      if (to.startsWith(TURN)) put({ place: "", arrives: to.slice(TURN.length) });
      else put(to ? { place: to, arrives: "" } : null);
    };
    const mark = (/** @type {{id: string, title: string}} */ it) =>
      tick(it.title, marks.includes(it.id), (isOn) =>
        put({
          marks: [...marks.filter((own) => own !== it.id), ...(isOn ? [it.id] : [])].join(" "),
        }),
      );
    const isUsual = (/** @type {{id: string}} */ it) =>
      marks.includes(it.id) || it.id in (page.base?.faces[id] ?? {});
    /** @type {[string, string][]} */
    const ways = [
      ["", "As on the force sheet"],
      ...entries.map((it) => /** @type {[string, string]} */ ([it, capitalised(it)])),
    ];
    return [
      h("h3", {}, page.kit.name(id)),
      h(
        "div",
        { class: "marker" },
        labelled(
          "Where",
          select(places, row.arrives ? TURN + row.arrives : (row.place ?? ""), move),
        ),
        labelled("Hex", field(hex ?? "", move)),
      ),
      row.arrives &&
        entries.length > 0 &&
        labelled(
          "Entry area",
          select(ways, plain(row.entry), (entry) => put({ entry })),
        ),
      ...(row.unit ? components.marks.filter(isUsual).map(mark) : []),
      row.unit &&
        h(
          "details",
          {},
          h("summary", {}, "Other marks"),
          components.marks.filter((it) => !isUsual(it)).map(mark),
        ),
    ];
  }
}
