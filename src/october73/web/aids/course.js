/** @import { Session } from "../session.js" */
/** @import { Course } from "./types.js" */
import { svg } from "../art/svg.js";
import { h } from "../dom.js";
import { action } from "../online/dialog.js";
import { openReview } from "./review.js";

const [WIDTH, HEIGHT, MARGIN, BOTTOM] = [660, 150, 14, 20];

/** What happened at a turning point.
 * @param {Course["turning_points"][number]} point @param {(side: string) => string} named */
function account({ turn, side, favours, gained, points, hits }, named) {
  /** @type {(title: string, figures: Record<string, number>, format?: Intl.NumberFormatOptions) => string} */
  const bySide = (title, figures, format) => {
    const parts = Object.entries(figures)
      .filter(([, figure]) => figure)
      .map(([owner, figure]) => `${named(owner)} ${figure.toLocaleString("en", format)}`);
    return parts.length ? ` ${title}: ${parts.join(", ")}.` : "";
  };
  const swing = side === favours ? "better" : "worse";
  return [
    h("b", {}, `Turn ${turn}`, side && `, play by ${named(side)}`),
    side ? ` went ${swing} than expected.` : ` went well for ${named(favours)}.`,
    ...Object.entries(gained).map(
      ([owner, titles]) => titles.length > 0 && ` Taken by ${named(owner)}: ${titles.join(", ")}.`,
    ),
    bySide("Points", points, { signDisplay: "always" }),
    bySide("Hits suffered", hits),
  ];
}

/** Who stood better as a finished game went on, and its turning points.
 * @param {Session} session @param {Course} course */
export function courseChart(session, { standings, turning_points: points }) {
  const { sides } = session.kit.components;
  const named = (/** @type {string} */ side) => sides[side].replace(/^The /, "the ");
  const most = Math.max(...standings.map(({ lead }) => Math.abs(lead))) || 1;
  const level = (HEIGHT - BOTTOM) / 2;
  const x = (/** @type {number} */ i) =>
    MARGIN + (i * (WIDTH - 2 * MARGIN)) / (standings.length - 1);
  const y = (/** @type {number} */ i) => level - (standings[i].lead / most) * (level - MARGIN);
  const area = [`${x(0)},${level}`, ...standings.map((_, i) => `${x(i)},${y(i)}`)];
  area.push(`${x(standings.length - 1)},${level}`);
  const halves = Object.keys(sides).map((side) => {
    const top = side === "israel" ? 0 : level;
    return svg(
      "svg",
      { y: top, width: WIDTH, height: level, viewBox: `0 ${top} ${WIDTH} ${level}` },
      svg("polygon", { points: area.join(" "), "data-side": side }),
      svg("text", { x: MARGIN, y: top ? 2 * level - 4 : 12 }, `Better for ${named(side)}`),
    );
  });
  const every = Math.ceil(standings[standings.length - 1].turn / 20);
  const turns = standings.flatMap(({ turn }, i) =>
    turn === standings[i - 1]?.turn || turn % every
      ? []
      : svg("text", { x: x(i), y: HEIGHT - 4, "text-anchor": "middle" }, `${turn}`),
  );
  const marks = points.flatMap(({ standing: i }, n) => {
    const [cx, cy] = [x(i - 0.5), (y(i - 1) + y(i)) / 2];
    return [
      svg("circle", { cx, cy, r: 9 }),
      svg("text", { x: cx, y: cy + 4, "text-anchor": "middle", class: "mark" }, `${n + 1}`),
    ];
  });
  const told = points.map((point) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("span", {}, account(point, named)),
        action("Watch it", () => openReview(session, point.phase)),
      ),
    ),
  );
  const label = "The computer's estimate of who stood better. The turning points follow.";
  return h(
    "figure",
    { class: "course" },
    h("figcaption", {}, h("b", {}, "Who stood better"), "by the computer's estimate"),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      ...halves,
      svg("path", { d: `M${MARGIN} ${level}H${WIDTH - MARGIN}`, class: "level" }),
      ...turns,
      ...marks,
    ),
    h("ol", {}, told),
  );
}
