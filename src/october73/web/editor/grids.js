/** Grids are never changed in place, so that each step of the undo history shares most of the last. */
/** @import { Fields, Grid } from "./types.js" */

export const [PRINTED, RECONSTRUCTED] = ["printed", "reconstructed"];

/** @param {string} [text] */
export const plain = (text = "") =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, " ");

/** A hex's number, with any leading zero that a spreadsheet dropped. @param {string} [text] */
export const hexNumber = (text = "") =>
  /^\d+(\.0+)?$/.test(text) ? `${Number(text)}`.padStart(4, "0") : text;

/** @param {Grid} grid @returns {Fields[]} */
export const recordsOf = ([headings, ...rows]) =>
  rows.map((row) => Object.fromEntries(headings.map((heading, i) => [heading, row[i] ?? ""])));

/** @param {string[]} headings @param {Fields} record */
export const rowOf = (headings, record) => headings.map((heading) => record[heading] ?? "");

/** The grid with each row as `change` gives it: itself, others in its place, or none.
 * @param {Grid} grid @param {(record: Fields, line: number) => Fields | Fields[]} change
 * @param {Fields[]} [added] @returns {Grid} */
export function rewritten(grid, change, added = []) {
  const [headings] = grid;
  const rows = recordsOf(grid).flatMap((record, i) => {
    const changed = change(record, i + 1);
    return changed === record ? [grid[i + 1]] : [changed].flat().map((it) => rowOf(headings, it));
  });
  return [headings, ...rows, ...added.map((it) => rowOf(headings, it))];
}

/** @param {Grid} grid @param {Fields[]} records */
export const appended = (grid, records) => [...grid, ...records.map((it) => rowOf(grid[0], it))];

/** Cells as a spreadsheet puts them on the clipboard. @param {string} text @returns {Grid} */
export function fromClipboard(text) {
  const cells = text.replace(/[\r\n]+$/, "").concat("\n");
  const grid = [/** @type {string[]} */ ([])];
  for (const [, quoted, bare, end] of cells.matchAll(/(?:"((?:[^"]|"")*)"|(.*?))(\t|\r?\n)/g)) {
    const cell = (quoted?.replaceAll('""', '"') ?? bare).replace(/\s+/g, " ").trim();
    grid[grid.length - 1].push(cell.replace(/^'(?=[=+@\d-])/, ""));
    if (end !== "\t") grid.push([]);
  }
  return grid.slice(0, -1);
}

/** An apostrophe keeps a spreadsheet from taking a cell for a formula or a date. @param {Grid} grid */
export const toClipboard = (grid) =>
  grid
    .map((row) =>
      row.map((cell) => cell.replace(/^(?=[=+@]|-.*[^\d.]|\d+[/:-]\d+$)/, "'")).join("\t"),
    )
    .join("\n");
