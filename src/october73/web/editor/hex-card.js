/** @import { Draft } from "./draft.js" */
/** @import { Column, Fields, Legend, Sheet } from "./types.js" */
import { capitalised, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { field, labelled, select } from "./controls.js";
import { appended, hexNumber, plain, recordsOf, rewritten } from "./grids.js";

/** The sheets whose rows each mark a hex of this map. @param {Draft} draft @param {Legend} legend */
export const markersOf = (draft, legend) => [
  legend.sites,
  ...Object.values(draft.contents.shelves)
    .flat()
    .filter(({ on_map }) => on_map === legend.id),
];

/** What is in one hex, with a field for each thing.
 * @param {Draft} draft @param {Legend} legend @param {string} hex @param {string} source */
export function hexCard(draft, legend, hex, source) {
  const rowsIn = (/** @type {Sheet} */ sheet) =>
    recordsOf(draft.grid(sheet.name)).flatMap((row, i) =>
      hexNumber(row.hex) === hex ? [{ row, line: i + 1 }] : [],
    );
  /** @type {(sheet: Sheet, line: number, change: (row: Fields) => Fields | []) => void} */
  const edit = ({ name }, line, change) =>
    draft.change({
      [name]: rewritten(draft.grid(name), (row, at) => (at === line ? change(row) : row)),
    });

  const sections = markersOf(draft, legend).map((sheet) => {
    const columns =
      sheet.columns?.filter(({ heading }) => !["hex", "source"].includes(heading)) ?? [];
    const rows = rowsIn(sheet).map(({ row, line }) =>
      h(
        "div",
        { class: "marker" },
        columns.map((column) =>
          control(column, row, (text) =>
            edit(sheet, line, (old) => ({ ...old, [column.heading]: text })),
          ),
        ),
        action("Remove", () => edit(sheet, line, () => []), "quiet"),
      ),
    );
    const name = rowsIn(legend.sites)[0]?.row.name || hex;
    const add = () =>
      draft.change({ [sheet.name]: appended(draft.grid(sheet.name), [{ hex, name, source }]) });
    if (sheet === legend.sites) return rows;
    return rows.length
      ? [h("h4", {}, sheet.title), ...rows]
      : action(`Add to ${sheet.title.toLowerCase()}`, add);
  });
  const { terrain, region, cover, source: from } = rowsIn(legend.ground)[0]?.row ?? {};
  return [
    h(
      "h3",
      {},
      `Hex ${hex} `,
      h("small", {}, [terrain, cover, region, from].filter(Boolean).join(" · ")),
    ),
    ...sections.flat(),
  ];
}

/** @param {Column} column @param {Fields} row @param {(text: string) => void} onchange */
function control({ heading, choices }, row, onchange) {
  const options = choices.map((it) => /** @type {[string, string]} */ ([it, capitalised(it)]));
  const input = choices.length
    ? select(options, plain(row[heading]), onchange)
    : field(row[heading], onchange);
  return labelled(capitalised(heading), input);
}
