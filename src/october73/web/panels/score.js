/** @import { Session } from "../session.js" */
import { charts } from "../aids/charts.js";
import { h } from "../dom.js";
import { action } from "../online/dialog.js";
import { showDice } from "../online/proof.js";
import { tallyTable } from "./forecast.js";
import { complain } from "./toast.js";

/** The victory points line by line: as they stand, or at the end. @param {Session} session */
export function showScore(session) {
  const { score, result } = session.standing.view;
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: result ? "score victory" : "score",
      "aria-labelledby": "verdict",
      onclose: () => dialog.remove(),
    },
    h("p", { class: "kicker" }, result ? "The game is over" : "If the game ended now"),
    h("h2", { id: "verdict", "data-side": result?.winner }, score.verdict),
    h("div", { class: "tallies" }, Object.values(score.points).map(tallyTable)),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary", onclick: () => dialog.close() }, "Back to the map"),
      result && action("Check the dice", () => showDice(session)),
      result && h("a", { class: "button", href: "#/" }, "Play another"),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  charts(session).then((figures) => dialog.append(figures), complain);
}
