/** @import { Findings, Milestone, Objective } from "./types.js" */
import { h } from "../dom.js";
import { spread } from "./charts.js";
import { figure, percent, section, table } from "./parts.js";

/** @param {string} unit Such as "turn {}" or "{} hex(es)". @param {string} amount */
const inUnits = (unit, amount) =>
  unit.replace("{}", amount).replace(/\((\w+)\)/, amount === "1" ? "" : "$1");

/** @param {Milestone} milestone */
function range({ low, high, unit }) {
  if (high === null) return `${inUnits(unit, figure(low))} or more`;
  return inUnits(unit, low === high ? figure(low) : `${figure(low)}–${figure(high)}`);
}

/** @param {Milestone} milestone @param {number} games */
function milestoneRow(milestone, games) {
  const { title, history, unit, median, values, holds } = milestone;
  const never = games - values.reduce((sum, [, count]) => sum + count, 0);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, title),
    h("td", {}, history),
    h("td", {}, range(milestone)),
    h(
      "td",
      {},
      median === null ? "Never" : inUnits(unit, figure(median)),
      median !== null && never > 0 && h("small", {}, `never in ${percent(never / games)}`),
    ),
    h("td", {}, spread(milestone)),
    h(
      "td",
      { class: holds ? "holds" : "misses" },
      holds ? "✓ Holds" : "✗ Misses",
      h("small", {}, `${percent(milestone.in_range / games)} in range`),
    ),
  );
}

/** @param {Findings} findings */
export function milestones({ milestones, games }) {
  if (milestones.length === 0) return null;
  const held = milestones.filter(({ holds }) => holds).length;
  return section(
    "Beside the war",
    `Milestones that hold: ${held} of ${milestones.length}. One holds when at least half of the ` +
      "games fall in its range. The ranges are model-labelled.",
    table(
      "milestones",
      ["Milestone", "In 1973", "Range", "Median game", "All games", "Verdict"],
      milestones.map((milestone) => milestoneRow(milestone, games)),
    ),
  );
}

/** @param {Objective} objective @param {Findings} findings */
function objectiveRow({ title, attacker, fell }, { games, sides }) {
  let fallen = 0;
  const cells = fell.map((count) => {
    fallen += count;
    const part = fallen / games;
    const style = `--part: ${percent(0.5 * part)}`;
    const words = percent(part).replace(/^0%/, "<1%");
    return h("td", { class: "share", style }, count > 0 && words);
  });
  return h(
    "tr",
    { "data-side": attacker },
    h("th", { scope: "row" }, title),
    h("td", { class: "taker" }, sides[attacker]),
    cells,
  );
}

/** @param {Findings} findings */
export function objectives(findings) {
  if (findings.objectives.length === 0) return null;
  const fell = findings.objectives.filter(({ fell }) => fell.some(Boolean));
  const stood = findings.objectives.filter((it) => !fell.includes(it)).map(({ title }) => title);
  return section(
    "Objectives",
    "The share of games in which each had fallen by the end of a turn, even if it was later " +
      "retaken. A figure stands where the share grew.",
    fell.length > 0 &&
      table(
        "objectives",
        ["Objective", "Falls to", ...findings.turns.map((_, i) => (i ? i + 1 : "Turn 1"))],
        fell.map((objective) => objectiveRow(objective, findings)),
      ),
    stood.length > 0 &&
      h("p", { class: "note" }, h("strong", {}, "Never fell: "), stood.join(", ")),
  );
}

/** @param {Findings} findings */
export function failures({ failures }) {
  if (failures.length === 0) return null;
  return section(
    "Games that failed",
    "These are left out of every figure. Each file opens at the last decision before the failure.",
    table(
      "failures",
      ["Seed", "When", "Error", "Saved as"],
      failures.map(({ seed, when, error, file }) =>
        h(
          "tr",
          {},
          [seed, when, error, file].map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );
}
