/** @import { Draft } from "./draft.js" */
/** @import { Page, Sheet } from "./types.js" */
import { capitalised } from "../dom.js";
import { GridPage } from "./grid-page.js";
import { MapPage } from "./map-page.js";
import { scenarioFiles } from "./new-scenario.js";
import { ScenarioPage } from "./scenario-page.js";
import { textPage } from "./text-page.js";

/** @typedef {{id: string, title: string, files: string[], open: () => Page, under?: string}} Stop */

export const SCENARIOS = "Scenarios";

/** The editor's table of contents. @param {Draft} draft @returns {Record<string, Stop[]>} */
export function chapters(draft) {
  const { shelves, maps, placings } = draft.contents;

  /** @param {Sheet} sheet @returns {Stop} */
  const file = (sheet) => ({
    id: sheet.name,
    title: sheet.title,
    files: [sheet.name],
    open: () => (sheet.columns ? new GridPage(draft, sheet) : textPage(draft, sheet)),
  });
  /** @type {(sheet: Sheet, under: string) => Stop} */
  const minor = (sheet, under) => ({ ...file(sheet), under });

  const mapStops = maps.flatMap((legend) => {
    const sheets = [legend.ground, legend.sides, legend.routes, legend.sites];
    const map = {
      id: legend.id,
      title: draft.form(legend.heading).title || legend.id,
      files: [legend.heading, legend.scan, ...sheets.map(({ name }) => name)],
      open: () => new MapPage(draft, legend),
    };
    return [map, ...sheets.map((sheet) => minor(sheet, map.id))];
  });

  const names = new Set(draft.names.flatMap((name) => name.match(/(?<=^scenarios\/)[\w-]+/) ?? []));
  const scenarioStops = [...names].flatMap((name) => {
    const files = scenarioFiles(name);
    const scenario = {
      id: `scenarios/${name}`,
      title: capitalised(`${draft.form(files[0])?.title || name}`),
      files,
      open: () => new ScenarioPage(draft, name),
    };
    return [
      scenario,
      ...(draft.file(files[1]) ? [minor({ ...placings, name: files[1] }, scenario.id)] : []),
    ];
  });

  const shelved = Object.entries(shelves).map(([title, sheets]) => [title, sheets.map(file)]);
  return { ...Object.fromEntries(shelved), Maps: mapStops, [SCENARIOS]: scenarioStops };
}
