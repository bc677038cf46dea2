/** @import { Session } from "../session.js" */
/** @import { StandingOrder } from "../types.js" */
import { fill, h } from "../dom.js";
import { action, openDialog, picker } from "./dialog.js";
import { USUAL_LEVEL } from "./seating.js";

/**
 * @typedef {object} Delegable
 * @property {Record<string, Record<string, string>>} subjects titles, by scope and id
 * @property {Record<string, string>} topics the title of each question's rule
 * @property {Record<string, string>} levels
 */

/** Each scope's heading, and what is worth knowing of it. */
const SCOPES = {
  phase: ["A phase", ""],
  front: ["A front", ""],
  formation: ["A formation's moves", "It moves first in each phase. Its attacks stay yours."],
  question: ["One kind of decision", "Where the rules allow no declining, “Never” still asks you."],
};

/** @param {Session} session @param {StandingOrder[]} orders */
const give = (session, orders) =>
  session.change("seat", { standing_orders: orders }, session.chair, "PATCH");

/** @param {Session} session */
const inForce = ({ latest: { standing_orders, view } }) =>
  standing_orders.filter(({ turn }) => !turn || turn === view.turn);

/** For this turn only. @param {Session} session */
export function handOverThePhase(session) {
  const { turn, phase } = session.standing.view;
  return give(session, [...inForce(session), { scope: "phase", id: phase, by: USUAL_LEVEL, turn }]);
}

/** The enemy's phases are offered only as a whole. @param {Session} session @param {Delegable} delegable */
function subjectPicker(session, { subjects, topics }) {
  const { decision, phase } = session.latest.view;
  const isOwn = (/** @type {string} */ id) =>
    (session.kit.phase(id)?.side ?? session.side) === session.side || id === phase;
  const suggested = session.isRemote ? "phase enemy-phases" : `question ${decision?.question}`;
  const groups = Object.entries(SCOPES).flatMap(([scope, [label]]) => {
    const open = Object.entries(subjects[scope]).filter(([id]) => scope !== "phase" || isOwn(id));
    const options = open.map(([id, title]) => {
      const topic = scope === "question" && topics[id] !== title && topics[id];
      const value = `${scope} ${id}`;
      return h("option", { value, selected: value === suggested }, title, topic && ` (${topic})`);
    });
    return options.length ? h("optgroup", { label }, options) : [];
  });
  return h("select", { "aria-label": "What to hand over" }, groups);
}

/** Hand some decisions to the computer, and take them back. @param {Session} session */
export async function showStandingOrders(session) {
  /** @type {Delegable} */
  const delegable = await session.chair.ask("GET", "delegable");
  const { subjects, levels } = delegable;
  const subject = subjectPicker(session, delegable);
  /** @type {[string, string][]} */
  const deputies = Object.entries(levels).map(([id, title]) => [id, `Computer: ${title}`]);
  const by = picker("Who decides", [...deputies, ["never", "Never: decline"]], USUAL_LEVEL);
  const [list, note] = [h("ul", { class: "seat-list" }), h("p", { class: "note" })];
  subject.onchange = () => {
    const scope = /** @type {keyof typeof SCOPES} */ (subject.value.split(" ")[0]);
    note.textContent = SCOPES[scope][1];
    by.options[deputies.length].disabled = scope !== "question";
    if (by.selectedOptions[0].disabled) by.value = USUAL_LEVEL;
  };
  subject.dispatchEvent(new Event("change"));

  function add() {
    const [scope, ...id] = subject.value.split(" ");
    return give(session, [...inForce(session), { scope, id: id.join(" "), by: by.value }]).then(
      draw,
    );
  }

  function draw() {
    const orders = inForce(session);
    const rows = orders.map((order) => {
      const others = orders.filter((other) => other !== order);
      return h(
        "li",
        {},
        h("strong", {}, subjects[order.scope][order.id] ?? order.id, !!order.turn && ", this turn"),
        h("span", {}, order.by === "never" ? "Never" : `Computer: ${levels[order.by]}`),
        action("Ask me again", () => give(session, others).then(draw)),
      );
    });
    fill(list, rows, !rows.length && h("li", { class: "note" }, "You are asked about everything."));
  }

  draw();
  openDialog(
    "Standing orders",
    h(
      "p",
      {},
      "Hand over what you would rather not be asked, so that your opponent's turn need not wait ",
      "for you. An order applies at once, and the log shows each use.",
    ),
    list,
    h("div", { class: "field" }, subject, by, action("Hand over", add, "primary")),
    note,
  );
}
