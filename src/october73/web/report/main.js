/** @import { Batch, Findings } from "./types.js" */
import { fill, h } from "../dom.js";
import { heatMaps } from "./heat.js";
import { SIDES } from "./parts.js";
import { comparison, course, results } from "./results.js";
import { failures, milestones, objectives } from "./tables.js";

/** @param {Findings} findings */
function describe({ option_titles, edited }) {
  const changes = [...option_titles, ...edited.map((file) => `${file} edited`)];
  return changes.join("; ") || "Standard rules and components";
}

/** @param {Findings} findings @param {Findings} [other] The set-up that it is compared with. */
function sections(findings, other) {
  if (findings.games === 0) return [failures(findings)];
  return [
    results(findings),
    failures(findings),
    course(findings, other),
    heatMaps(findings),
    milestones(findings),
    objectives(findings),
  ];
}

/** @param {Batch} batch */
function masthead(batch) {
  const count = batch.games + batch.failures.length;
  const facts = [
    ...SIDES.map((side) => [batch.sides[side], batch.players[side]]),
    ["Games", count.toLocaleString("en") + (batch.variant ? " of each set-up" : "")],
    count > 1 ? ["Seeds", `${batch.seed} to ${batch.seed + count - 1}`] : ["Seed", batch.seed],
    [batch.variant ? "Baseline" : "Set-up", describe(batch)],
    ...(batch.variant ? [["Variant", describe(batch.variant)]] : []),
  ];
  return h(
    "header",
    {},
    h("p", { class: "kicker" }, "October 73 · laboratory report"),
    h("h1", {}, batch.title),
    h(
      "dl",
      {},
      facts.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
    ),
  );
}

/** @param {Findings} baseline @param {Findings} variant @param {HTMLElement} body */
function chooser(baseline, variant, body) {
  /** @param {string} name @param {Findings} shown @param {Findings} other */
  const choice = (name, shown, other) => {
    const onchange = () => fill(body, sections(shown, other));
    const checked = shown === baseline;
    return h("label", {}, h("input", { type: "radio", name: "set-up", checked, onchange }), name);
  };
  return h(
    "div",
    { class: "chooser", role: "radiogroup", "aria-label": "Set-up" },
    choice("Baseline", baseline, variant),
    choice("Variant", variant, baseline),
  );
}

/** @type {Batch} */
const batch = JSON.parse(document.getElementById("findings")?.textContent ?? "");
const body = h("div", {}, sections(batch, batch.variant));
document.title = `${batch.title} · October 73 report`;
fill(
  document.body,
  masthead(batch),
  h(
    "main",
    {},
    batch.comparison && batch.variant && comparison(batch.comparison, batch, batch.variant),
    batch.variant && chooser(batch, batch.variant, body),
    body,
  ),
  h(
    "footer",
    {},
    "These figures come from computer play, on maps, counters and tables that are largely ",
    "reconstructed. They describe the game and its players, not the war.",
  ),
);
