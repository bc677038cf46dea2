/** @import { Box } from "../art/types.js" */
/** @import { Findings, Turn } from "./types.js" */
import { grow, HEX } from "../art/geometry.js";
import { svg } from "../art/svg.js";
import { Layout } from "../board/layout.js";
import { fill, h } from "../dom.js";
import { card, percent, SIDES, section, sideKey } from "./parts.js";

/** @typedef {Map<string, {colour: string, strength: number, tip: string}>} Shading */

/** What the reader has chosen, which holds from one set-up to the other. */
const chosen = { turn: Infinity, large: false };

/**
 * A map without its margins, and the way to shade its hexes.
 * @param {Layout} layout @param {Box} box @param {string} title
 */
function overlay(layout, box, title) {
  const layer = svg("svg", { class: "shading", role: "img", "aria-label": title });
  const print = [layout.element, layout.names].map((layer) => layer.cloneNode(true));
  const ground = svg("svg", { "aria-hidden": "true" }, ...print);
  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
  for (const each of [ground, layer]) each.setAttribute("viewBox", viewBox);
  /** @param {Shading} shading */
  const shade = (shading) =>
    fill(
      layer,
      [...shading]
        .filter(([hex]) => layout.has(hex))
        .map(([hex, { colour, strength, tip }]) =>
          svg(
            "path",
            { d: layout.outline(hex), fill: colour, "fill-opacity": 0.9 * strength },
            svg("title", {}, `${hex}: ${tip}`),
          ),
        ),
    );
  return { element: h("div", { class: "map" }, ground, layer), shade };
}

/** @param {Turn[]} turns */
function diceByHex(turns) {
  /** @type {Map<string, number>} */
  const dice = new Map();
  for (const [hex, count] of turns.flatMap((turn) => Object.entries(turn.fighting))) {
    dice.set(hex, (dice.get(hex) ?? 0) + count);
  }
  return dice;
}

/** @param {Turn[]} turns @param {number} games @param {number} most @returns {Shading} */
function fighting(turns, games, most) {
  return new Map(
    [...diceByHex(turns)].map(([hex, count]) => {
      const heat = Math.sqrt(count / most);
      const colour = `color-mix(in oklch, var(--hot) ${percent(heat)}, var(--warm))`;
      const tip = `${(count / games).toFixed(2)} dice a game`;
      return [hex, { colour, strength: Math.min(0.1 + 1.6 * heat, 1), tip }];
    }),
  );
}

/** @param {Turn} turn @param {Findings} findings @returns {Shading} */
function control({ control }, { games, sides, maps }) {
  const land = maps.flatMap(({ hexes }) => hexes.filter(({ look }) => look !== "water"));
  const reached = land.filter(({ id }) => id in control.israel || id in control.arab);
  return new Map(
    reached.map(({ id: hex }) => {
      const shares = SIDES.map((side) => (control[side][hex] ?? 0) / games);
      const held = shares[0] + shares[1];
      const colour = `color-mix(in oklab, var(--blue) ${percent(shares[0] / held)}, var(--amber))`;
      const tip = SIDES.map((side, i) => `${sides[side]} ${percent(shares[i])}`).join(", ");
      return [hex, { colour, strength: Math.min(held, 1) ** 0.75, tip }];
    }),
  );
}

/** @param {Findings} findings */
export function heatMaps(findings) {
  const { turns, games } = findings;
  const most = Math.max(0, ...diceByHex(turns).values());
  const pairs = findings.maps.map((map) => {
    const layout = new Layout([map]);
    const box = grow(layout.around(map.hexes.map(({ id }) => id)), HEX / 2);
    return {
      suffix: findings.maps.length > 1 ? ` · ${map.title}` : "",
      fought: overlay(layout, box, `Fighting: ${map.title}`),
      held: overlay(layout, box, `Control: ${map.title}`),
    };
  });
  const date = h("output");
  /** @param {number} turn */
  const show = (turn) => {
    date.value = `Turn ${turn}, ${turns[turn - 1].date}`;
    for (const { fought, held } of pairs) {
      fought.shade(fighting(turns.slice(0, turn), games, most));
      held.shade(control(turns[turn - 1], findings));
    }
  };
  const slider = h("input", {
    type: "range",
    min: 1,
    max: turns.length,
    value: Math.min(chosen.turn, turns.length),
    "aria-label": "Turn",
    oninput: (event) => {
      chosen.turn = event.target.valueAsNumber;
      show(chosen.turn);
    },
  });
  const large = h("input", {
    type: "checkbox",
    checked: chosen.large,
    onchange: (event) => {
      chosen.large = event.target.checked;
    },
  });
  show(slider.valueAsNumber);
  const peak = `${(most / games).toFixed(1)} dice a game`;
  return section(
    "Where it was fought",
    "Fighting counts the dice rolled over each hex up to the chosen turn. Control is how often, as " +
      "that turn ended, a side stood in the hex or was alone beside it.",
    h("div", { class: "slider" }, slider, date, h("label", {}, large, "Large maps")),
    pairs.map(({ suffix, fought, held }) =>
      h(
        "div",
        { class: "pair" },
        card(
          `Fighting${suffix}`,
          h("span", { class: "key" }, "0", h("span", { class: "ramp" }), peak),
          fought.element,
        ),
        card(`Control${suffix}`, sideKey(findings.sides), held.element),
      ),
    ),
    [...new Set(findings.maps.map(({ credit }) => credit))].map((it) =>
      h("p", { class: "note" }, it),
    ),
  );
}
