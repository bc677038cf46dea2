/** @import { Session } from "../session.js" */
/** @import { StandingOrder } from "../types.js" */
import { fill, h } from "../dom.js";
import { action, openDialog, picker } from "./dialog.js";

const SCOPES = {
  question: "A kind of decision",
  phase: "A phase",
  front: "A front",
  formation: "A formation's moves",
};

/** Hand some decisions to the computer, and take them back. @param {Session} session */
export async function showStandingOrders(session) {
  const { chair } = session;
  /** @type {{subjects: Record<string, Record<string, string>>, levels: Record<string, string>}} */
  const { subjects, levels } = await chair.ask("GET", "delegable");
  const { decision } = chair.standing.view;
  const suggested = session.isRemote ? "phase enemy-phases" : `question ${decision?.question}`;
  const groups = Object.entries(SCOPES).flatMap(([scope, label]) => {
    const options = Object.entries(subjects[scope]).map(([id, title]) =>
      h("option", { value: `${scope} ${id}`, selected: `${scope} ${id}` === suggested }, title),
    );
    return options.length ? h("optgroup", { label }, options) : [];
  });
  const subject = h("select", { "aria-label": "What to hand over" }, groups);
  const deputies = Object.entries(levels).map(([id, title]) => [id, `Computer: ${title}`]);
  const by = picker("Who decides", /** @type {any} */ ([...deputies, ["never", "Never: decline"]]));
  subject.onchange = () => {
    by.options[deputies.length].disabled = !subject.value.startsWith("question ");
    if (by.selectedOptions[0].disabled) by.selectedIndex = 0;
  };
  subject.dispatchEvent(new Event("change"));
  const list = h("ul", { class: "seat-list" });

  /** @param {StandingOrder[]} orders */
  async function give(orders) {
    await session.change("seat", { standing_orders: orders }, chair, "PATCH");
    draw();
  }

  function add() {
    const [scope, ...id] = subject.value.split(" ");
    return give([...chair.standing.standing_orders, { scope, id: id.join(" "), by: by.value }]);
  }

  function draw() {
    const orders = chair.standing.standing_orders;
    const rows = orders.map((order) =>
      h(
        "li",
        {},
        h("strong", {}, subjects[order.scope][order.id] ?? order.id),
        h("span", {}, order.by === "never" ? "Never" : `Computer: ${levels[order.by]}`),
        action("Take back", () => give(orders.filter((other) => other !== order))),
      ),
    );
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
    h("p", { class: "note" }, "Where the rules allow no declining, “never” still asks you."),
  );
}
