/** @import { Draft } from "./draft.js" */
/** @import { Grid, Problem, Sheet } from "./types.js" */
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { Cells } from "./cells.js";
import { counted } from "./controls.js";
import { appended, hexNumber, PRINTED, plain, RECONSTRUCTED } from "./grids.js";
import { merged } from "./merging.js";

const ASIDES = ["source", "note", "rule"];

/** A table or a list, with what is ours and what is the owner's told apart. */
export class GridPage {
  #tally = h("span");
  #pasted = h("span", { class: "pasted", role: "status" });
  #column = h("p", { class: "column" });
  /** What the last paste by heading made, for as long as its report holds. @type {Grid | undefined} */
  #merged;
  #find = h("input", { type: "search", placeholder: "Find", "aria-label": "Find rows" });

  /** @param {Draft} draft @param {Sheet} sheet */
  constructor(draft, sheet) {
    this.draft = draft;
    this.sheet = sheet;
    this.cells = new Cells(sheet);
    this.cells.onchange = (grid) => this.#put(grid);
    this.cells.onpaste = (pasted, lines) => this.#merge(pasted, lines);
    this.cells.oncolumn = (heading, choices) => this.#explain(heading, choices);
    this.#find.addEventListener("input", () => this.cells.filter(this.#find.value));
    this.revert = action("Back to ours", () => draft.change({ [sheet.name]: null }));
    const key = (/** @type {string} */ kind, /** @type {string} */ text) =>
      h("span", { class: `key ${kind}` }, text);
    this.element = h(
      "div",
      { class: "grid-page" },
      h(
        "div",
        { class: "page-head" },
        h("h2", {}, sheet.title),
        h("p", {}, sheet.about),
        this.#find,
      ),
      h(
        "div",
        { class: "buttons" },
        action("Mark rows as printed", () => this.#markPrinted()),
        action("Add a row", () => this.#addRow()),
        action("Delete rows", () => this.#deleteRows()),
        sheet.other_columns && action("Add a column", () => this.#addColumn()),
        sheet.other_columns && action("Delete columns", () => this.#deleteColumns()),
        sheet.name in draft.contents.ours && this.revert,
        this.#pasted,
      ),
      this.#column,
      this.cells.element,
      h(
        "p",
        { class: "keys" },
        key(RECONSTRUCTED, "Still reconstructed"),
        key("changed", "Yours"),
        key("faulty", "A problem"),
        this.#tally,
        h("span", {}, "Paste cells from a spreadsheet, with or without their headings."),
      ),
    );
  }

  get #grid() {
    return this.draft.grid(this.sheet.name);
  }

  show() {
    const { draft, sheet } = this;
    const grid = this.#grid;
    const [headings, ...rows] = grid;
    const [ourHeadings, ...ours] = /** @type {Grid} */ (draft.contents.ours[sheet.name] ?? [[]]);
    const originals = new Map(keysOf(ours).map((key, i) => [key, ours[i]]));
    const [keys, source] = [keysOf(rows), headings.indexOf("source")];
    const isOurs = (/** @type {string[]} */ row) =>
      plain(row[source] || RECONSTRUCTED) === RECONSTRUCTED;
    const causes = new Map(
      draft.problemsOf(sheet.name).map((it) => [`${it.row} ${it.column}`, it.cause]),
    );
    this.cells.show(grid, (line, column) => {
      const heading = headings[column];
      const cause = causes.get(`${line + 1} ${plain(heading)}`) ?? causes.get(`${line + 1} `);
      if (cause) return { kind: "faulty", title: cause };
      if (!line) return { kind: "", title: "" };
      const was = originals.get(keys[line - 1])?.[ourHeadings.indexOf(heading)] ?? "";
      if (was !== grid[line][column]) return { kind: "changed", title: was && `Ours: ${was}` };
      const isValue = column > 0 && was !== "" && !ASIDES.includes(heading);
      return { kind: isValue && isOurs(grid[line]) ? RECONSTRUCTED : "", title: "" };
    });
    this.#tally.textContent = `${rows.filter(isOurs).length} of ${counted(rows.length, "row")} marked reconstructed.`;
    this.#find.hidden = rows.length < 20 && !this.#find.value;
    if (grid !== this.#merged) fill(this.#pasted);
    this.revert.disabled = !draft.owns(sheet.name);
  }

  /** @param {Problem} problem */
  point({ row, column }) {
    this.#find.value = "";
    this.cells.filter("");
    if (row) this.cells.goTo(row - 1, Math.max(this.#grid[0].indexOf(column), 0));
  }

  /** @param {Grid} grid */
  #put(grid) {
    this.draft.change({ [this.sheet.name]: grid });
  }

  /** @param {Grid} pasted @param {number[]} lines */
  #merge(pasted, lines) {
    const before = this.#grid.length;
    const result = merged(this.sheet, this.#grid, pasted, lines);
    if (!result) return false;
    const { grid, rows, leftOut } = result;
    this.#put(grid);
    this.#merged = this.#grid;
    const added = grid.length - before;
    const unknown = leftOut.map((heading) => `“${heading}”`).join(", ");
    fill(
      this.#pasted,
      `Pasted ${counted(rows, "row")}${added ? `, adding ${added} at the end` : ""}. `,
      unknown && h("strong", {}, `Left out ${unknown}: this sheet has no such heading.`),
    );
    return true;
  }

  /** @param {string} heading @param {string[]} choices */
  #explain(heading, choices) {
    const note = this.sheet.notes?.[heading] ?? "";
    const holds = choices.length ? ` One of: ${choices.join(", ")}` : "";
    fill(this.#column, (note || holds) && [h("b", {}, heading), ` ${note}${holds}`]);
  }

  #markPrinted() {
    const { lines } = this.cells.selection;
    const grid = this.#grid[0].includes("source")
      ? this.#grid
      : withColumn(this.#grid, "source", Infinity);
    const source = grid[0].indexOf("source");
    this.#put(
      grid.map((row, line) => (line && lines.includes(line) ? row.with(source, PRINTED) : row)),
    );
  }

  #addRow() {
    this.#put(appended(this.#grid, [{ source: RECONSTRUCTED }]));
    this.point({ file: "", row: this.#grid.length, column: "", cause: "" });
  }

  #deleteRows() {
    const { lines } = this.cells.selection;
    this.#put(this.#grid.filter((_, line) => !line || !lines.includes(line)));
  }

  #addColumn() {
    const at = Math.max(...this.cells.selection.columns) + 1;
    this.#put(withColumn(this.#grid, "", at));
    this.cells.goTo(0, at);
  }

  #deleteColumns() {
    const fixed = this.sheet.columns?.map(({ heading }) => heading) ?? [];
    const gone = this.cells.selection.columns.filter((i) => !fixed.includes(this.#grid[0][i]));
    this.#put(this.#grid.map((row) => row.filter((_, i) => !gone.includes(i))));
  }
}

/** @param {Grid} grid @param {string} heading @param {number} at */
const withColumn = (grid, heading, at) =>
  grid.map((row, line) => row.toSpliced(at, 0, line ? "" : heading));

/** A row is known by its first cell, and by how many rows above it begin alike. @param {Grid} rows */
function keysOf(rows) {
  const seen = new Map();
  return rows.map(([first]) => {
    const key = plain(hexNumber(first));
    return `${key} ${seen.set(key, (seen.get(key) ?? 0) + 1).get(key)}`;
  });
}
