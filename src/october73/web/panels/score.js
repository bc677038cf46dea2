/** @import { GameTable } from "../table.js" */
import { capitalised, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { tallyTable } from "./forecast.js";
import { complain } from "./toast.js";

/** The victory points line by line: as they stand, or at the end. @param {GameTable} table */
export function showScore({ session, library }) {
  const { score, result, turn } = session.standing.view;
  const isCutShort = result && turn < session.kit.components.dates.length;
  const cause = isCutShort && session.log.findLast(({ text }) => text)?.text;
  const [headline, detail] = score.verdict.split(/: (.*)/);
  const checkDice = async () => (await import("../online/proof.js")).showDice(session);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: result ? "score victory" : "score",
      "aria-labelledby": "verdict",
      onclose: () => dialog.remove(),
    },
    h("p", { class: "kicker" }, result ? "The game is over" : "If the game ended now"),
    h("h2", { id: "verdict", "data-side": result?.winner }, headline),
    detail && h("p", { class: "cause" }, `${capitalised(detail)}.`),
    cause && cause !== `${score.verdict}.` && h("p", { class: "cause" }, cause),
    h("div", { class: "tallies" }, Object.values(score.points).map(tallyTable)),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary", onclick: () => dialog.close() }, "Back to the map"),
      action("What it takes to win", () => library.showVictory().then(() => dialog.close())),
      result && action("Check the dice", checkDice),
      result && h("a", { class: "button", href: "#/" }, "Play another"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  import("../aids/charts.js")
    .then(({ charts }) => charts(session))
    .then((figures) => dialog.append(figures), complain);
}
