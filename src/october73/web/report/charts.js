/** @import { Counts, Findings, Milestone, Turn } from "./types.js" */
import { straightPath } from "../art/geometry.js";
import { svg } from "../art/svg.js";
import { figure, SIDES, signed, WINNERS } from "./parts.js";

const [WIDTH, HEIGHT] = [520, 250];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, WIDTH - 40, 12, HEIGHT - 40];

/** @type {(from: number[], to: number[]) => (value: number) => number} */
const scale =
  ([least, most], [start, end]) =>
  (value) =>
    start + ((value - least) / (most - least || 1)) * (end - start);

/** Round whole numbers that span the values, in about `count` steps. @param {number[]} values */
function ticks(values, count = 5) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max((most - least) / count, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length }, (_, i) => (first + i) * step);
}

/** @param {number[]} marks */
const ends = (marks) => [marks[0], marks[marks.length - 1]];

/** @param {number} x @param {number} y @param {string} words */
const label = (x, y, words, anchor = "middle") =>
  svg("text", { x, y, "text-anchor": anchor }, words);

/**
 * Axes, and the scales that go with them.
 * @param {string} title @param {string} caption @param {number[]} across @param {number[]} up
 */
function frame(title, caption, across, up, format = figure) {
  const [x, y] = [scale(ends(across), [LEFT, RIGHT]), scale(ends(up), [BOTTOM, TOP])];
  const element = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title },
    ...up.flatMap((mark) => [
      svg("path", { class: mark ? "rule" : "axis", d: `M${LEFT} ${y(mark)}H${RIGHT}` }),
      label(LEFT - 8, y(mark) + 4, figure(mark), "end"),
    ]),
    ...across
      .filter((_, i) => i % Math.ceil(across.length / 18) === 0)
      .map((mark) => label(x(mark), BOTTOM + 17, format(mark))),
    label((LEFT + RIGHT) / 2, HEIGHT - 4, caption),
  );
  return { element, x, y };
}

/**
 * Each side's mean, in a band for most games, and dashed, its mean in another set-up.
 * @param {"points" | "losses"} what @param {Turn[]} turns @param {Turn[]} others
 */
export function byTurn(what, turns, others) {
  const all = [...turns, ...others].flatMap((turn) =>
    SIDES.flatMap((side) => Object.values(turn[what][side])),
  );
  const numbers = Array.from({ length: Math.max(turns.length, others.length) }, (_, i) => i + 1);
  const { element, x, y } = frame(`${what} by turn`, "Turn", numbers, ticks([0, ...all]));
  const last = SIDES.map((side) => y(turns[turns.length - 1][what][side].value));
  for (const [i, side] of SIDES.entries()) {
    /** @param {"value" | "low" | "high"} key */
    const line = (key, of = turns) =>
      of.map((turn, n) => ({ x: x(n + 1), y: y(turn[what][side][key] ?? 0) }));
    const dots = line("value").map(({ x, y }, n) => {
      const tip = `${turns[n].date}: ${figure(turns[n][what][side].value)}`;
      return svg("circle", { cx: x, cy: y, r: 3.5 }, svg("title", {}, tip));
    });
    const apart = Math.max(14 - Math.abs(last[0] - last[1]), 0) / 2;
    const height = last[i] + 4 + apart * (Math.sign(last[i] - last[1 - i]) || 2 * i - 1);
    const band = straightPath([...line("low"), ...line("high").reverse()]);
    const dashed = straightPath(line("value", others));
    element.append(
      svg(
        "g",
        { class: "series", "data-side": side },
        svg("path", { class: "band", d: band }),
        svg("path", { class: "line", d: straightPath(line("value")) }),
        ...(others.length ? [svg("path", { class: "line other", d: dashed })] : []),
        ...dots,
        label(
          x(turns.length) + 8,
          height,
          figure(turns[turns.length - 1][what][side].value),
          "start",
        ),
      ),
    );
  }
  return element;
}

/** Counts by the start of their bin. @param {Counts} counts @param {number} width */
function binned(counts, width) {
  /** @type {Map<number, number>} */
  const bins = new Map();
  for (const [value, count] of counts) {
    const start = Math.floor(value / width) * width;
    bins.set(start, (bins.get(start) ?? 0) + count);
  }
  return bins;
}

/** Stacked by winner, since a lead need not be a win. @param {Findings} findings */
export function margins({ margins, margin }) {
  const all = Object.values(margins).flat();
  const values = [-5, 5, ...all.map(([value]) => value)];
  const [first, second] = ticks(values, 24);
  const width = second - first;
  const bins = binned(all, width);
  const across = ticks([first - 0.5, 5, Math.max(...bins.keys()) + width], 8);
  const up = ticks([0, ...bins.values()], 4);
  const caption = "Israel's points less the Arabs'";
  const { element, x, y } = frame("Games by margin", caption, across, up, signed);
  for (const winner of WINNERS) {
    for (const [start, count] of binned(margins[winner], width)) {
      const top = bins.get(start) ?? 0;
      bins.set(start, top - count);
      const bar = { class: "bar", "data-side": winner, x: x(start - 0.5) + 1, y: y(top) };
      const size = { width: x(start + width) - x(start) - 2, height: BOTTOM - y(count) };
      const span = width > 1 ? `${signed(start)} to ${signed(start + width - 1)}` : signed(start);
      element.append(svg("rect", { ...bar, ...size }, svg("title", {}, `${span}: ${count}`)));
    }
  }
  element.append(svg("path", { class: "mean", d: `M${x(margin.value)} ${TOP}V${BOTTOM}` }));
  return element;
}

/** What the games gave, against the range that counts as alike. @param {Milestone} milestone */
export function spread({ values, low, high }) {
  const marks = ticks([0, low, high ?? low, ...values.map(([value]) => value)], 4);
  const [least, most] = ends(marks);
  const x = scale([least, most], [14, 186]);
  const step = (most - least) / 40;
  const bins = binned(
    values.map(([value, count]) => [value + step / 2, count]),
    step,
  );
  const tallest = Math.max(...bins.values());
  const range = { x: x(low) - 5, width: x(high ?? most) - x(low) + 10 };
  return svg(
    "svg",
    { class: "chart spread", viewBox: "0 0 200 46", "aria-hidden": "true" },
    svg("rect", { class: "range", ...range, height: 32, rx: 3 }),
    ...[...bins].map(([start, count]) => {
      const height = 2 + (26 * count) / tallest;
      return svg("rect", { class: "bar", x: x(start) - 2, y: 32 - height, width: 4, height });
    }),
    svg("path", { class: "axis", d: "M6 32H194" }),
    ...marks.map((mark) => label(x(mark), 44, figure(mark))),
  );
}
