/** @import { Draft } from "./draft.js" */
/** @import { Legend } from "./types.js" */
import { ask } from "../api.js";
import { capitalised, h } from "../dom.js";
import { askFor, labelled, select, tick } from "./controls.js";
import { RECONSTRUCTED, rewritten } from "./grids.js";
import { layOut, looksOf } from "./map-model.js";

const CORNERS = ["north-west", "north-east", "south-west", "south-east"];

/** @param {Draft} draft @param {Legend} legend */
export async function askForSize(draft, legend) {
  const heading = draft.form(legend.heading);
  const { layout } = await layOut(heading).catch(() => ({ layout: heading }));
  const number = (/** @type {string} */ name, step = "1", value = layout[name]) =>
    h("input", { name, type: "number", step, value, required: true });
  /** @type {(name: string, options: [string, string][]) => HTMLElement} */
  const choice = (name, options) => select(options, `${layout[name]}`, undefined, name);
  const fields = h(
    "div",
    { class: "pairs" },
    labelled("Title", h("input", { name: "title", value: heading.title, maxlength: 200 })),
    labelled("Kilometres to a hex", number("km_per_hex", "any")),
    labelled("Hexes across", number("columns")),
    labelled("Hexes down", number("rows")),
    labelled(
      "Hexes stand in",
      choice("pointy", [
        ["false", "Columns, flat on top"],
        ["true", "Rows, pointed on top"],
      ]),
    ),
    labelled("The lowest number", number("first", "1", `${layout.first}`.padStart(4, "0"))),
    labelled(
      "It is in the",
      choice(
        "origin",
        CORNERS.map((it) => [it, `${capitalised(it)} corner`]),
      ),
    ),
    labelled(
      "Set in by half a hex",
      choice("shifted", [
        ["even", "02, 04, 06 and so on"],
        ["odd", "01, 03, 05 and so on"],
      ]),
    ),
    labelled("Compass bearing of the top", number("bearing", "any")),
    labelled("Credit", h("input", { name: "credit", value: heading.credit, maxlength: 1000 })),
  );
  const content = [
    h("p", {}, "Each hex keeps its number and all it holds. Whatever falls outside is dropped."),
    fields,
    tick(
      "Those that are set in have a half hex at each end",
      layout.half_hexes,
      undefined,
      "half_hexes",
    ),
  ];
  askFor("Size and numbering", "Change the map", content, async (form) => {
    const { title, credit, ...asked } = Object.fromEntries(form);
    const { layout } = await layOut({ ...asked, first: Number(asked.first) });
    const sheets = [legend.ground, legend.sides, legend.routes, legend.sites];
    const files = Object.fromEntries(sheets.map(({ name }) => [name, draft.grid(name)]));
    const body = { game: draft.contents.game, map: legend.id, layout, files };
    const resized = await ask("POST", "editor/resizings", { body });
    draft.change({ ...resized, [legend.heading]: { title, ...layout, credit } });
  });
}

/** @param {Draft} draft @param {Legend} legend */
export function askToClear(draft, { ground, sides, routes, sites, heading }) {
  const [terrain] = looksOf(draft).keys();
  const content = [
    `Every hex becomes ${terrain}, with no road, hexside or place. You can undo this.`,
  ];
  askFor("Start from an empty map?", "Clear the map", content, () =>
    draft.change({
      [heading]: { ...draft.form(heading), credit: "" },
      [ground.name]: rewritten(draft.grid(ground.name), ({ hex }) => ({
        hex,
        terrain,
        source: RECONSTRUCTED,
      })),
      ...Object.fromEntries(
        [sides, routes, sites].map(({ name }) => [name, draft.grid(name).slice(0, 1)]),
      ),
    }),
  );
}
