/** @import { Grid, Sheet } from "./types.js" */
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { fromClipboard, plain, RECONSTRUCTED, rowOf, toClipboard } from "./grids.js";

const ROWS_AT_A_TIME = 150;

/** @typedef {{line: number, column: number}} Spot line 0 has the headings */
/** @typedef {(line: number, column: number) => {kind: string, title: string}} Look */

/** A grid that works as a spreadsheet's does. The current cell holds its only input. */
export class Cells {
  /** @type {(grid: Grid) => void} */
  onchange = () => {};
  /** Says whether it took a paste. `lines` are those shown, from the selection down.
   * @type {(pasted: Grid, lines: number[]) => boolean} */
  onpaste = () => false;
  /** The cursor is in this column. @type {(heading: string, choices: string[]) => void} */
  oncolumn = () => {};
  /** @type {Grid} */
  #grid = [[]];
  /** @type {Look} */
  #look = () => ({ kind: "", title: "" });
  #at = { line: 1, column: 1 };
  #anchor = this.#at;
  #sought = "";
  #limit = ROWS_AT_A_TIME;
  /** The lines that are shown. @type {number[]} */
  #lines = [];
  #isTyping = false;
  #input = h("input", { class: "cell", list: "cell-choices", autocomplete: "off" });
  #choices = h("datalist", { id: "cell-choices" });
  #body = h("tbody");
  #more = action("Show more rows", () => {
    this.#limit *= 3;
    this.#draw();
  });

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.sheet = sheet;
    const table = h("table", { "aria-label": sheet.title }, this.#body);
    this.element = h("div", { class: "cells" }, table, this.#choices, this.#more);
    const input = this.#input;
    table.addEventListener("mousedown", (event) => this.#press(event, event.shiftKey));
    table.addEventListener(
      "mouseover",
      (event) => event.buttons === 1 && !this.#isTyping && this.#press(event, true),
    );
    input.addEventListener("input", () => (this.#isTyping = true));
    input.addEventListener("blur", () => this.#enter());
    input.addEventListener("dblclick", () => (this.#isTyping = true));
    input.addEventListener("keydown", (event) => this.#obey(event));
    input.addEventListener("paste", (event) => this.#paste(event));
    input.addEventListener("copy", (event) => this.#copy(event));
  }

  get selection() {
    const [a, b] = [this.#anchor, this.#at];
    /** @type {(n: number, one: number, other: number) => boolean} */
    const isBetween = (n, one, other) => (n - one) * (n - other) <= 0;
    return {
      lines: this.#found().filter((line) => isBetween(line, a.line, b.line)),
      columns: [...this.#grid[0].keys()].filter((column) => isBetween(column, a.column, b.column)),
    };
  }

  /** @param {Grid} grid @param {Look} look */
  show(grid, look) {
    if (grid !== this.#grid) this.#isTyping = false;
    [this.#grid, this.#look] = [grid, look];
    this.#draw();
  }

  /** @param {string} text */
  filter(text) {
    this.#sought = plain(text);
    this.#at = this.#anchor = { ...this.#at, line: this.#found()[1] ?? 0 };
    this.#draw();
  }

  /** @param {number} line @param {number} column */
  goTo(line, column, extending = false) {
    this.#enter();
    if (extending) this.#anchor = { line, column };
    else this.#at = this.#anchor = { line, column };
    this.#limit = Math.max(this.#limit, this.#found().indexOf(line) + 20);
    this.#draw();
    this.#input.focus({ preventScroll: true });
    this.#input.select();
    this.#cell({ line, column })?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #found() {
    const matches = (/** @type {number} */ line) =>
      !line || plain(this.#grid[line].join(" ")).includes(this.#sought);
    const lines = [...this.#grid.keys()];
    return this.#sought ? lines.filter(matches) : lines;
  }

  /** @param {Spot} spot @returns {HTMLTableCellElement | undefined} */
  #cell({ line, column }) {
    return this.#body.rows[this.#lines.indexOf(line)]?.cells[column + 1];
  }

  /** @param {Spot} spot */
  #isLocked({ line, column }) {
    const isFixed = this.sheet.columns?.some(({ heading }) => heading === this.#grid[0][column]);
    return line === 0 && Boolean(isFixed);
  }

  #draw() {
    const [grid, found, hadFocus] = [
      this.#grid,
      this.#found(),
      document.activeElement === this.#input,
    ];
    const lines = found.slice(0, this.#limit + 1);
    this.#more.hidden = lines.length === found.length;
    if (`${lines}` !== `${this.#lines}` || this.#body.rows[0].cells.length !== grid[0].length + 1) {
      this.#lines = lines;
      const row = (/** @type {number} */ line) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, line + 1),
          grid[0].map(() => h(line ? "td" : "th", {}, h("span"))),
        );
      fill(this.#body, lines.map(row));
    }
    if (!this.#cell(this.#at)) {
      const line = lines.findLast((it) => it <= this.#at.line) ?? 0;
      this.#at = this.#anchor = { line, column: Math.min(this.#at.column, grid[0].length - 1) };
    }
    this.#paint();
    this.#placeInput();
    if (hadFocus) this.#input.focus({ preventScroll: true });
  }

  #paint() {
    const { lines, columns } = this.selection;
    const chosen = new Set(lines.length * columns.length > 1 ? lines : []);
    this.#lines.forEach((line, i) => {
      const { cells } = this.#body.rows[i];
      this.#grid[0].forEach((_, column) => {
        const [cell, text] = [cells[column + 1], this.#grid[line][column] ?? ""];
        const { kind, title } = this.#look(line, column);
        const className = chosen.has(line) && columns.includes(column) ? `${kind} chosen` : kind;
        if (cell.className !== className || cell.title !== title)
          Object.assign(cell, { className, title });
        if (cell.children[0].textContent !== text) cell.children[0].textContent = text;
      });
    });
  }

  #placeInput() {
    const { line, column } = this.#at;
    const [input, cell, heading] = [this.#input, this.#cell(this.#at), this.#grid[0][column]];
    if (input.parentElement !== cell) cell?.append(input);
    if (this.#isTyping) return;
    const text = this.#grid[line][column] ?? "";
    if (input.value !== text) {
      input.value = text;
      input.setSelectionRange(0, text.length);
    }
    input.readOnly = this.#isLocked(this.#at);
    input.ariaLabel = line ? `${heading}, row ${line + 1}: ${this.#grid[line][0]}` : "Heading";
    const { holds, choices = [] } =
      this.sheet.columns?.find((it) => it.heading === heading) ?? this.sheet.other_columns ?? {};
    const offered = holds === "yes or no" ? ["yes", "no"] : choices;
    fill(this.#choices, line > 0 && offered.map((value) => h("option", { value })));
    this.oncolumn(heading, offered);
  }

  /** Take what has been typed. */
  #enter() {
    if (!this.#isTyping) return;
    this.#isTyping = false;
    this.#write([[this.#input.value.trim()]], this.#at);
  }

  /** Rows are added where they run out. @param {Grid} cells @param {Spot} corner */
  #write(cells, corner) {
    const grid = [...this.#grid];
    const lines = this.#found().filter((line) => line >= corner.line);
    cells.forEach((row, i) => {
      lines[i] ??= grid.push(rowOf(grid[0], { source: RECONSTRUCTED })) - 1;
      grid[lines[i]] = grid[lines[i]].map((old, column) =>
        this.#isLocked({ line: lines[i], column }) ? old : (row[column - corner.column] ?? old),
      );
    });
    this.onchange(grid);
    return lines[cells.length - 1];
  }

  /** @param {MouseEvent} event @param {boolean} extending */
  #press(event, extending) {
    const target = /** @type {Element} */ (event.target);
    const cell = /** @type {HTMLTableCellElement | null} */ (target.closest("td, th"));
    const isPlacingCaret = target === this.#input && (this.#isTyping || event.detail > 1);
    if (!cell || isPlacingCaret) return;
    event.preventDefault();
    const line = this.#lines[/** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex];
    if (cell.cellIndex) return this.goTo(line, cell.cellIndex - 1, extending);
    // A row's number takes the row, and the first number takes them all.
    if (!extending) this.goTo(line, 0);
    this.#anchor = { line: line || this.#grid.length - 1, column: this.#grid[0].length - 1 };
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #obey(event) {
    const { key, shiftKey } = event;
    const { selectionStart, selectionEnd, value } = this.#input;
    const isWhole = !this.#isTyping && selectionStart === 0 && selectionEnd === value.length;
    const step = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      Enter: [shiftKey ? -1 : 1, 0],
      Tab: this.#isTyping ? [0, shiftKey ? -1 : 1] : null,
      ArrowLeft: isWhole || selectionEnd === 0 ? [0, -1] : null,
      ArrowRight: isWhole || selectionStart === value.length ? [0, 1] : null,
    }[key];
    if (step && !event.altKey) this.#move(step, shiftKey && key.startsWith("Arrow"));
    else if (key === "Escape") this.show([...this.#grid], this.#look);
    else if (key === "F2") this.#input.setSelectionRange(value.length, value.length);
    else if (key === "Delete" && isWhole) this.#fillSelection("");
    else return;
    event.preventDefault();
  }

  /** @param {number[]} step @param {boolean} extending */
  #move([down, across], extending) {
    const [{ line, column }, found] = [extending ? this.#anchor : this.#at, this.#found()];
    const beside = this.#grid[0][column + across] === undefined ? column : column + across;
    this.goTo(found[found.indexOf(line) + down] ?? line, beside, extending);
  }

  /** @param {string} text */
  #fillSelection(text) {
    const { lines, columns } = this.selection;
    this.#write(
      lines.map(() => columns.map(() => text)),
      { line: lines[0], column: columns[0] },
    );
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = fromClipboard(event.clipboardData?.getData("text/plain") ?? "");
    const isOne = pasted.flat().length === 1;
    if (isOne && this.#isTyping) return;
    event.preventDefault();
    this.#isTyping = false;
    if (isOne) return this.#fillSelection(pasted[0][0]);
    const { lines, columns } = this.selection;
    const below = this.#found().filter((line) => line >= lines[0]);
    if (this.onpaste(pasted, below)) return;
    this.#at = { line: lines[0], column: columns[0] };
    const line = this.#write(pasted, this.#at);
    this.goTo(line, Math.min(columns[0] + pasted[0].length, this.#grid[0].length) - 1, true);
  }

  /** @param {ClipboardEvent} event */
  #copy(event) {
    const { lines, columns } = this.selection;
    if (lines.length * columns.length === 1) return;
    event.preventDefault();
    const cells = lines.map((line) => columns.map((column) => this.#grid[line][column]));
    event.clipboardData?.setData("text/plain", toClipboard(cells));
  }
}
