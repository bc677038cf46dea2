/** @import { GameMap, Look, MapHex } from "../art/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Form, Legend, Sheet } from "./types.js" */
import { ask } from "../api.js";
import { distance } from "../art/geometry.js";
import { GROUND } from "../art/palette.js";
import { hexNumber, plain, recordsOf } from "./grids.js";

/** @type {Map<string, Promise<{layout: Form, centres: Record<string, [number, number]>}>>} */
const laidOut = new Map();

/** The server knows where each number lies. @param {Form} heading */
export function layOut(heading) {
  const key = JSON.stringify(heading);
  const answer = laidOut.get(key) ?? ask("POST", "editor/layouts", { body: heading });
  laidOut.set(key, answer);
  answer.catch(() => laidOut.delete(key));
  return answer;
}

/** @param {Sheet} sheet @param {string} heading */
export const choicesOf = (sheet, heading) =>
  sheet.columns?.find((column) => column.heading === heading)?.choices ?? [];

/** Each terrain that can be painted, and how it is drawn. @param {Draft} draft */
export function looksOf(draft) {
  const chart = Object.values(draft.contents.shelves)
    .flat()
    .find((sheet) => choicesOf(sheet, "look").length);
  const rows = recordsOf(draft.grid(chart?.name ?? "")).filter(({ look }) => plain(look) in GROUND);
  return new Map(rows.map((row) => [plain(row.terrain), /** @type {Look} */ (plain(row.look))]));
}

/** @param {string} text */
export const hexesIn = (text = "") =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(hexNumber);

/** As much of a map as can be drawn, whatever its problems.
 * @param {Draft} draft @param {Legend} legend @returns {Promise<GameMap>} */
export async function mapOf(draft, legend) {
  const heading = draft.form(legend.heading);
  const { layout, centres } = await layOut(heading);
  const looks = looksOf(draft);
  const ground = new Map(
    recordsOf(draft.grid(legend.ground.name)).map((it) => [hexNumber(it.hex), it]),
  );
  /** @type {Map<string, MapHex>} */
  const hexes = new Map();
  for (const id of Object.keys(centres).sort((a, b) => +a - +b)) {
    const [[x, y], row = {}] = [centres[id], ground.get(id)];
    const [terrain, region, cover] = [row.terrain, row.region, row.cover].map(plain);
    const look = looks.get(terrain) ?? "plain";
    hexes.set(id, { id, x, y, terrain, look, region, cover, height: Number(row.height) || 0 });
  }
  /** @type {(a: string, b: string) => boolean} */
  const touch = (a, b) => {
    const [one, other] = [hexes.get(a), hexes.get(b)];
    return Boolean(one && other && Math.abs(distance(one, other) - 1) < 0.1);
  };
  const known = (/** @type {Sheet} */ sheet) =>
    recordsOf(draft.grid(sheet.name))
      .filter(({ kind }) => choicesOf(sheet, "kind").includes(plain(kind)))
      .map((row) => ({
        row,
        name: row.name ?? "",
        kind: plain(row.kind),
        hex: hexNumber(row.hex),
      }));
  const scan = draft.form(legend.scan);
  const anchor = hexes.get(hexNumber(scan?.hex));
  return {
    id: legend.id,
    title: `${heading.title ?? ""}`,
    credit: `${heading.credit ?? ""}`,
    km_per_hex: layout.km_per_hex,
    pointy: layout.pointy,
    bearing: layout.bearing,
    scan: anchor && {
      picture: scan.picture,
      x: anchor.x + scan.left,
      y: anchor.y + scan.top,
      width: scan.width,
      height: scan.height,
    },
    hexes: [...hexes.values()],
    hexsides: known(legend.sides)
      .map(({ row, hex, kind }) => ({
        kind,
        between: /** @type {[string, string]} */ ([hex, hexNumber(row.neighbour)]),
      }))
      .filter(({ between }) => touch(...between)),
    lines: known(legend.routes).flatMap(({ row, name, kind }) =>
      runsOf(hexesIn(row.hexes), touch)
        .filter(([first]) => hexes.has(first))
        .map((run) => ({ name, kind, hexes: run })),
    ),
    places: known(legend.sites).filter(({ hex }) => hexes.has(hex)),
  };
}

/** A line, cut wherever a step does not hold. A hex that is left alone is dropped.
 * @param {string[]} hexes @param {(a: string, b: string) => boolean} holds */
export function runsOf(hexes, holds) {
  const runs = [hexes.slice(0, 1)];
  for (const [i, hex] of hexes.slice(1).entries()) {
    if (holds(hexes[i], hex)) runs[runs.length - 1].push(hex);
    else runs.push([hex]);
  }
  return runs.filter((run) => run.length >= Math.min(hexes.length, 2));
}
