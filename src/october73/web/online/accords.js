/** @import { Session } from "../session.js" */
import { h } from "../dom.js";
import { action, openDialog } from "./dialog.js";

/** @param {Session} session @param {string} kind */
async function propose(session, kind, point = 0, version = session.latest.version) {
  await session.change("proposals", { kind, point, version });
  for (const dialog of document.querySelectorAll("dialog.sheaf")) dialog.remove();
}

/** @param {readonly string[]} rolls */
function cancelled(rolls) {
  if (!rolls.length) return h("small", {}, "No roll is cancelled.");
  const count = `${rolls.length} ${rolls.length === 1 ? "roll is" : "rolls are"} cancelled`;
  const lines = rolls.map((roll) => h("li", {}, roll));
  return h("details", { open: rolls.length < 4 }, h("summary", {}, count), h("ol", {}, lines));
}

/** @param {Session} session */
export async function showTakeBacks(session) {
  const { version } = session.latest;
  /** @type {{title: string, rolls: string[]}[]} */
  const points = await session.chair.ask("GET", "take-backs");
  const rows = points.map(({ title, rolls }, point) =>
    h(
      "li",
      {},
      h("div", {}, h("strong", {}, `To ${title}`), h("div", { class: "note" }, cancelled(rolls))),
      action(session.isRemote ? "Ask" : "Go back", () =>
        propose(session, "take-back", point, version),
      ),
    ),
  );
  openDialog(
    "Take back",
    h(
      "p",
      {},
      session.isRemote ? "The other players must agree. " : "",
      "It is recorded in the log, and the dice go on from a new secret.",
    ),
    h(
      "ul",
      { class: "points" },
      rows,
      !rows.length && h("li", {}, "There is no decision of yours to go back to."),
    ),
  );
}

/** @param {Session} session */
export function showEndings(session) {
  const { players, view } = session.latest;
  const facesPerson = Object.entries(players).some(
    ([seat, player]) => player === "human" && seat.split("/")[0] !== session.side,
  );
  const row = (/** @type {string} */ text, /** @type {HTMLElement} */ button) =>
    h("li", {}, h("p", {}, text), button);
  openDialog(
    "End the game",
    h(
      "ul",
      { class: "points" },
      facesPerson &&
        row(
          `If all agree, the game ends on the score as it stands. ${view.score.verdict}.`,
          action("Offer a cease-fire", () => propose(session, "cease-fire")),
        ),
      row(
        "The other side wins. This cannot be undone.",
        action("Resign", () => propose(session, "resignation")),
      ),
    ),
  );
}

/** The open proposal, for whichever of this browser's seats must answer it.
 * @param {Session} session */
export function proposalCard(session) {
  const { proposal, seats, view } = session.latest;
  if (!proposal) return null;
  const asked = proposal.awaiting.map((seat) => session.chairAt(seat)).find(Boolean);
  const proposer = session.chairAt(proposal.by);
  const reply = (/** @type {string} */ label, /** @type {boolean} */ accept) =>
    action(
      label,
      () => session.change("answers", { proposal: proposal.id, accept }, asked ?? proposer),
      accept ? "primary" : "",
    );
  const awaited = proposal.awaiting
    .map((seat) => (session.chairAt(seat) && session.isRemote ? "you" : seats[seat].title))
    .join(" and ");
  return h(
    "div",
    { class: "proposal", role: "alert" },
    h("p", {}, proposal.text, proposal.kind === "cease-fire" && ` ${view.score.verdict}.`),
    proposal.kind === "take-back" && cancelled(proposal.rolls),
    h("small", {}, `Waiting for ${awaited}. It lapses if play goes on.`),
    h(
      "div",
      { class: "buttons" },
      asked
        ? [reply("Agree", true), reply("Decline", false)]
        : proposer && reply("Withdraw", false),
    ),
  );
}
