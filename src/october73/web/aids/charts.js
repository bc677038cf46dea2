/** @import { Session } from "../session.js" */
/** @import { Course, Luck, TurnFigures } from "./types.js" */
import { svg } from "../art/svg.js";
import { h } from "../dom.js";
import { courseChart } from "./course.js";

const [WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM] = [320, 150, 30, 10, 12, 22];
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200];

/** The score and the losses turn by turn, and how the dice fell. @param {Session} session */
export async function charts(session) {
  /** @type {{turns: TurnFigures[], luck: Luck, course: Course | null}} */
  const { turns, luck, course } = await session.chair.ask("GET", "charts");
  const { sides } = session.kit.components;
  const hasRolled = luck.faces.some(Boolean);
  return h(
    "div",
    { class: "charts" },
    course && course.standings.length > 2 && courseChart(session, course),
    turns.length > 1 && byTurn("Points by turn", turns, "points", sides),
    turns.length > 1 && byTurn("Hits taken, in all", turns, "losses", sides),
    hasRolled && luckTable(session, luck),
  );
}

/** @param {string} title @param {TurnFigures[]} turns @param {"points" | "losses"} what
 * @param {Record<string, string>} sides */
function byTurn(title, turns, what, sides) {
  const values = turns.flatMap((turn) => Object.values(turn[what]));
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const step = STEPS.find((size) => most - least <= 4 * size) ?? most - least;
  const [low, high] = [step * Math.floor(least / step), step * Math.ceil(most / step)];
  const x = (/** @type {number} */ i) => LEFT + (i * (WIDTH - LEFT - RIGHT)) / (turns.length - 1);
  const y = (/** @type {number} */ value) =>
    TOP + ((high - value) * (HEIGHT - TOP - BOTTOM)) / (high - low);
  const levels = Array.from({ length: (high - low) / step + 1 }, (_, i) => low + i * step).flatMap(
    (level) => [
      svg("path", { d: `M${LEFT} ${y(level)}H${WIDTH - RIGHT}`, class: "level" }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, `${level}`),
    ],
  );
  const every = Math.ceil(turns.length / 12);
  const numbers = turns.flatMap(({ turn }, i) =>
    i % every ? [] : svg("text", { x: x(i), y: HEIGHT - 5, "text-anchor": "middle" }, `${turn}`),
  );
  const series = Object.keys(sides).map((side) => ({
    side,
    figures: turns.map((turn) => turn[what][side]),
  }));
  const lines = series.map(({ side, figures }) =>
    svg("polyline", {
      points: figures.map((v, i) => `${x(i)},${y(v)}`).join(" "),
      "data-side": side,
    }),
  );
  const spoken = series.map(({ side, figures }) => `${sides[side]}: ${figures.join(", ")}`);
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken.join(". ") };
  const key = series.map(({ side }) => h("span", { "data-side": side }, sides[side]));
  return h(
    "figure",
    {},
    h("figcaption", {}, h("b", {}, title), key),
    svg("svg", frame, ...levels, ...numbers, ...lines),
  );
}

/** @param {Session} session @param {Luck} luck */
function luckTable({ kit }, { sides, faces }) {
  const signed = (/** @type {number} */ value) =>
    value.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: 1 });
  const weighed = Object.entries(sides).flatMap(([side, phases]) =>
    Object.entries(phases).flatMap(([id, sums]) => (sums.variance ? { side, id, ...sums } : [])),
  );
  const rows = weighed.map(({ side, id, rolls, actual, expected, variance }) => {
    const deviations = (actual - expected) / Math.sqrt(variance);
    const degree = Math.abs(deviations) >= 2 ? "very " : "";
    const verdict =
      Math.abs(deviations) < 1 ? "about even" : degree + (deviations > 0 ? "lucky" : "unlucky");
    const cells = [rolls, signed(expected), signed(actual), gauge(deviations), verdict];
    return h(
      "tr",
      { class: id === "all" && "whole", "data-side": side },
      h("th", { scope: "row" }, id === "all" ? kit.components.sides[side] : kit.phase(id).title),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const headings = ["Luck", "Rolls", "Expected", "Actual", "Against the odds", "The dice were"];
  const even = (faces.reduce((sum, count) => sum + count) / faces.length).toFixed(1);
  return h(
    "div",
    { class: "luck" },
    h(
      "table",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
      rows,
    ),
    h(
      "small",
      {},
      "A result that is good for whoever rolled counts +1, and a bad one −1. ",
      `The faces 1 to 6 came up ${faces.join(", ")} times; ${even} each would be even.`,
    ),
  );
}

/** A bar to the right for good luck, and to the left for bad. @param {number} deviations */
function gauge(deviations) {
  const length = 16 * Math.max(-3, Math.min(3, deviations));
  return svg(
    "svg",
    { viewBox: "-50 -7 100 14", width: 100, height: 14, class: "gauge", "aria-hidden": "true" },
    svg("rect", { x: -16, y: -7, width: 32, height: 14, class: "usual" }),
    svg("path", { d: `M0 0h${length}`, class: length > 0 ? "good" : "bad" }),
    svg("path", { d: "M0-7v14", class: "level" }),
  );
}
