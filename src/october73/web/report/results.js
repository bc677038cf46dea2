/** @import { Comparison, Findings, Winner } from "./types.js" */
import { h } from "../dom.js";
import { byTurn, margins } from "./charts.js";
import { card, headline, interval, percent, section, sideKey, signed, WINNERS } from "./parts.js";

/** @param {Winner} winner @param {Findings} findings */
function winRate(winner, { win_rates, wins, games, sides }) {
  const rate = win_rates[winner];
  const style = Object.entries(rate).map(([name, part]) => `--${name}: ${100 * part}%`);
  return h(
    "div",
    { class: "rate", "data-side": winner },
    headline(
      winner === "draw" ? "Drawn" : sides[winner],
      percent(rate.value),
      `${wins[winner]} of ${games} · ${interval(rate, percent)}`,
    ),
    h("div", { class: "gauge", style: style.join(";") }),
  );
}

/** @param {Findings} findings */
export function results(findings) {
  const { margin } = findings;
  const mean = [`mean ${signed(margin.value)}`, interval(margin, signed)].filter(Boolean);
  return section(
    "Who won",
    "A whisker spans the 95% confidence interval. Each margin has the colour of its winner.",
    h(
      "div",
      { class: "pair" },
      card("Wins", null, ...WINNERS.map((winner) => winRate(winner, findings))),
      card("Games by margin", h("span", { class: "key" }, mean.join(", ")), margins(findings)),
    ),
  );
}

/** @param {Findings} findings @param {Findings} [other] The set-up that it is compared with. */
export function course({ turns, sides }, other) {
  const others = other?.turns ?? [];
  return section(
    "Turn by turn",
    "A line is the mean. Its band holds the middle 80% of games." +
      (other ? " A dashed line is the mean of the other set-up." : ""),
    h(
      "div",
      { class: "pair" },
      card("Victory points", sideKey(sides), byTurn("points", turns, others)),
      card("Losses, in hits on counters", sideKey(sides), byTurn("losses", turns, others)),
    ),
  );
}

/** @param {Comparison} comparison @param {Findings} baseline @param {Findings} variant */
export function comparison({ verdict, favours, pairs, margin, win_rate }, baseline, variant) {
  /** @param {number} part */
  const points = (part) => signed(100 * part);
  const shares = [baseline, variant].map(({ wins, games }) =>
    percent((wins.israel + wins.draw / 2) / (games || 1)),
  );
  return h(
    "section",
    { class: "comparison", "data-side": favours },
    h("h2", {}, verdict),
    pairs > 1 &&
      h(
        "div",
        { class: "headlines" },
        headline("Change in Israel's margin", signed(margin.value), interval(margin, signed)),
        headline(
          "Israel's share of wins, a draw counting half",
          shares.join(" → "),
          win_rate.low === 0 && win_rate.high === 0
            ? "No pair of games had different winners"
            : `${points(win_rate.value)} percentage points · ${interval(win_rate, points)}`,
        ),
        headline("Pairs of games", `${pairs}`, "Each pair shares a seed"),
      ),
  );
}
