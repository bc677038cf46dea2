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

/** @param {Findings} findings */
function sections(findings) {
  const parts = findings.games > 0 ? [results, course, heatMaps, milestones, objectives] : [];
  return [failures, ...parts].map((part) => part(findings));
}

/** @param {Batch} batch */
function masthead(batch) {
  const count = batch.games + batch.failures.length;
  const facts = [
    ...SIDES.map((side) => [batch.sides[side], batch.players[side]]),
    ["Games", count.toLocaleString("en") + (batch.variant ? " of each set-up" : "")],
    ["Seeds", `${batch.seed} to ${batch.seed + count - 1}`],
    ...(batch.variant ? [] : [["Set-up", describe(batch)]]),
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

/** @param {Record<string, Findings>} setUps @param {HTMLElement} body */
function chooser(setUps, body) {
  const choices = Object.entries(setUps).map(([name, findings], i) => {
    const onchange = () => fill(body, sections(findings));
    const radio = h("input", { type: "radio", name: "set-up", checked: i === 0, onchange });
    return h("label", {}, radio, h("strong", {}, name), describe(findings));
  });
  return h("div", { class: "chooser", role: "radiogroup", "aria-label": "Set-up" }, choices);
}

/** @type {Batch} */
const batch = JSON.parse(document.getElementById("findings")?.textContent ?? "");
const body = h("div", {}, sections(batch));
document.title = `${batch.title} · October 73 report`;
fill(
  document.body,
  masthead(batch),
  h(
    "main",
    {},
    batch.comparison && batch.variant && comparison(batch.comparison, batch, batch.variant),
    batch.variant && chooser({ Baseline: batch, Variant: batch.variant }, body),
    body,
  ),
  h(
    "footer",
    {},
    "These figures come from computer play, on maps, counters and tables that are largely ",
    "reconstructed. They describe the game and its players, not the war.",
  ),
);
