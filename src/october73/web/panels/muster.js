/** @import { GameTable } from "../table.js" */
/** @import { Errand } from "../march.js" */
import { h } from "../dom.js";
import { targetOf } from "../draft.js";
import { Stage } from "../march.js";
import { answer } from "./buttons.js";

/** What has yet to move: the marches that could go on, and a count of the units. @param {GameTable} table */
export function muster(table) {
  const errands = table.draft.preview ? [] : table.errands.due;
  return [...errands.map((errand) => march(table, errand)), count(table)];
}

/** @param {GameTable} table @param {Errand} errand */
function march(table, errand) {
  const { session, foresight } = table;
  const { formation, goal } = errand;
  const go = answer(`March ${formation} on to ${session.kit.name(goal)}`, () =>
    table.hand.follow(() => Stage.plot(session, errand)),
  );
  go.onpointerenter = go.onfocus = () => foresight.of(() => Stage.plot(session, errand));
  go.onpointerleave = go.onblur = () => foresight.clear();
  const halt = answer("Halt", () => {
    table.errands.drop(errand);
    table.orders.show();
  });
  halt.ariaLabel = `Halt ${formation}`;
  return h("div", { class: "roll-call march" }, go, halt);
}

/** @param {GameTable} table */
function count({ rollCall, draft, session }) {
  const [ready, left] = [rollCall.ready.length, rollCall.left.length];
  const isPicked = draft.steps.length > 0;
  if (isPicked && !session.kit.counter(targetOf(draft.steps[0]))) return null;
  if (ready < (isPicked ? 2 : 1) && left === ready) return null;
  return h(
    "div",
    { class: "roll-call" },
    h("small", {}, `${left} ${left === 1 ? "unit" : "units"} left`),
    isPicked && answer("Skip it", () => rollCall.skip(), { key: "s", note: "this phase" }),
    isPicked && answer("Hold it", () => rollCall.hold(), { key: "z", note: "until woken" }),
    !isPicked && left < ready && answer(`Wake ${ready - left}`, () => rollCall.wake()),
    left > 0 && answer("Next unit", () => rollCall.next(), { key: "n" }),
  );
}
