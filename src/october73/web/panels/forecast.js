/** @import { Kit } from "../kit.js" */
/** @import { Forecast, Tally } from "../types.js" */
import { svg } from "../art/svg.js";
import { capitalised, groupBy, h } from "../dom.js";
import { ruleLink } from "./rule-link.js";

/** Which of a three-by-three grid of pips each face shows. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
export function die(face) {
  const pips = [...(PIPS[face - 1] ?? "")].map(Number);
  return svg(
    "svg",
    { viewBox: "-12 -12 24 24", class: "die", role: "img", "aria-label": `Die ${face}` },
    svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 4.5 }),
    ...pips.map((i) =>
      svg("circle", { cx: ((i % 3) - 1) * 5.5, cy: (Math.floor(i / 3) - 1) * 5.5, r: 2.1 }),
    ),
    ...(pips.length ? [] : [svg("text", { y: 4 }, `${face}`)]),
  );
}

/** A number that wrapped on to a line of its own would pass for a value. @param {string} name */
const unbroken = (name) => name.replace(/ (?=\d+\b)/g, "\u00a0");

/** @param {Tally} tally */
export function tallyTable({ title, total, terms }) {
  return h(
    "table",
    { class: "tally" },
    h("thead", {}, h("tr", {}, h("th", {}, title), h("th", {}, total))),
    h(
      "tbody",
      {},
      terms.map(({ label, value }) =>
        h("tr", {}, h("td", {}, unbroken(label)), h("td", {}, value)),
      ),
    ),
  );
}

/**
 * The arithmetic of a roll, and what each face of the die gives. A past roll may be either side's,
 * so its outcomes are not coloured good or bad.
 * @param {Forecast} forecast @param {number | null} [rolled]
 */
export function forecastCard({ title, column, faces, tallies, notes }, rolled = null) {
  const numbered = faces.map((face, i) => ({ ...face, number: i + 1 }));
  const outcomes = [...groupBy(numbered, (face) => face.meaning)].map(([meaning, alike]) =>
    h(
      "li",
      {
        class: rolled ? alike.some((face) => face.number === rolled) && "rolled" : alike[0].tone,
        "aria-label": `${capitalised(meaning)}, ${alike.length} in ${faces.length}`,
      },
      h(
        "span",
        { class: "faces" },
        alike.slice(0, 6).map((face) => die(face.number)),
      ),
      h("span", {}, capitalised(meaning)),
      h(
        "b",
        { title: `${alike.length} in ${faces.length}` },
        `${Math.round((100 * alike.length) / faces.length)}%`,
      ),
    ),
  );
  return h(
    "div",
    { class: "forecast" },
    h("h3", {}, h("span", {}, title), column && h("b", {}, column)),
    tallies.length > 0 && h("div", { class: "tallies" }, tallies.map(tallyTable)),
    h("ul", { class: "outcomes" }, outcomes),
    notes.map((note) => h("p", { class: "note" }, note)),
  );
}

/** Where the chances come from. @param {Kit} kit @param {Forecast} forecast */
export function provenance(kit, { column, rule }) {
  const isOurs = column !== "" && kit.hasReconstructedTables;
  return h("small", {}, isOurs && "The combat tables are our reconstruction. ", ruleLink(rule));
}
