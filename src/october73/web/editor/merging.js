/** A paste that comes with its headings says for itself where its cells go. */
/** @import { Fields, Grid, Sheet } from "./types.js" */
import { groupBy } from "../dom.js";
import { appended, hexNumber, plain, RECONSTRUCTED, recordsOf } from "./grids.js";

/** @param {string} text */
const asHeading = (text) => plain(text).replace(/^(\d\d?) ?[:-] ?(\d)$/, "$1 to $2");

/**
 * Each row goes to the one that begins alike, or to the end. If the first column was not pasted,
 * they go to `lines` in turn.
 * @param {Sheet} sheet @param {Grid} grid @param {Grid} pasted @param {number[]} lines
 * @returns {{grid: Grid, rows: number, leftOut: string[]} | null} null if it has no headings
 */
export function merged(sheet, grid, pasted, lines) {
  const [own] = grid;
  const words = sheet.columns?.flatMap(({ choices }) => choices) ?? [];
  const top = pasted.findIndex((row) => isHeader(row, own, words));
  if (top < 0) return null;
  const header = headingsIn(pasted[top], own[0]);
  const given = header.filter(Boolean);
  const headings = headingsAfter(sheet, own, given);
  const records = recordsOf([header, ...pasted.slice(top + 1).filter((row) => row.some(Boolean))]);
  const key = (/** @type {Fields} */ record) => plain(hexNumber(record[own[0]]));
  const waiting = groupBy(records, key);
  /** @type {(old: Fields, line: number) => Fields[] | undefined} */
  const meantFor = (old, line) =>
    given.includes(own[0]) ? waiting.get(key(old)) : lines.includes(line) ? waiting.get("") : [];
  const kept = recordsOf(grid).map((old, i) => ({ ...old, ...meantFor(old, i + 1)?.shift() }));
  const added = [...waiting.values()].flat().map((it) => ({ source: RECONSTRUCTED, ...it }));
  return {
    grid: appended([headings], [...kept, ...added]),
    rows: records.length,
    leftOut: given.filter((heading) => !headings.includes(heading)),
  };
}

/** It names the first column, as "Die" or "Die roll" does, or half its cells are headings.
 * @param {string[]} row @param {string[]} own @param {string[]} words that a cell may hold */
function isHeader(row, own, words) {
  const cells = row.map(asHeading).filter(Boolean);
  const known = cells.filter((it) => own.includes(it) && !words.includes(it) && /\D/.test(it));
  const namesFirst =
    cells.length > 1 && (known.includes(own[0]) || cells[0].startsWith(`${own[0]} `));
  return namesFirst || known.length >= Math.max(cells.length / 2, 1);
}

/** A printed table often leaves its corner empty. @param {string[]} row @param {string} first */
function headingsIn(row, first) {
  const headings = row.map(asHeading);
  const isFirst = !headings[0] || headings[0].startsWith(`${first} `);
  return isFirst && !headings.includes(first) ? headings.with(0, first) : headings;
}

/** A table that takes any heading takes the paste's in place of its own, if they differ.
 * @param {Sheet} sheet @param {string[]} own @param {string[]} given */
function headingsAfter({ columns = [], other_columns }, own, given) {
  if (!other_columns || given.every((heading) => own.includes(heading))) return own;
  const fixed = columns.map(({ heading }) => heading);
  return [...new Set([...fixed.slice(0, -1), ...given, ...fixed])];
}
