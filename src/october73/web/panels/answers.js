/** The large buttons at the foot of a decision. */
/** @import { Choice, Decision } from "../types.js" */
/** @import { Meaning } from "../gestures.js" */
/** @import { GameTable } from "../table.js" */
import { h } from "../dom.js";
import { isRoutine, verbOf } from "../draft.js";
import { March } from "../march.js";
import { Stack } from "../stack.js";
import { answer } from "./buttons.js";
import { suggestion } from "./suggestion.js";

/** The server's own answers. @param {GameTable} table @param {Decision} decision @param {Choice[]} choices */
export function answers(table, decision, choices) {
  const isSuggested =
    decision.proposal.length > 0 && (!decision.drafting || !table.draft.steps.length);
  const isPremature = isSuggested || (!decision.drafting && hasWorkLeft(table, decision));
  const buttons = choices.map((choice, i) => {
    const { action, target, halt, note, tone } = choice;
    const roll = decision.forecast ? undefined : choice.roll;
    const { label, rolls } = verbOf(decision, choice);
    const isRash = tone === "bad" && !isRoutine(decision); // too easily pressed from habit
    const key = i === 0 && !target && !isRash ? "e" : undefined;
    const primary = Boolean(key) && !isPremature && tone !== "bad";
    const text = target ? `${label}: ${table.session.kit.name(target)}` : label;
    const traits = { action, halt, roll, rolls, note, key, primary };
    return answer(text, () => table.hand.press([action]), traits);
  });
  const barred = decision.withheld.map(({ label }) => h("button", { disabled: true }, label));
  return [isSuggested && suggestion(table, decision), ...buttons, ...barred];
}

/** Units to call, or hexes to strike at or retreat to. @param {GameTable} table @param {Decision} decision */
function hasWorkLeft({ rollCall }, decision) {
  const places = decision.choices.filter((choice) => {
    const { takes, direct } = verbOf(decision, choice);
    return takes === "place" && direct;
  });
  if (!isRoutine(decision)) return places.length > 0;
  return rollCall.left.length > 0 || places.some(({ path }) => !path?.length);
}

/** What else can be done with the units in hand. @param {GameTable} table */
export function commands({ draft, hand }) {
  const [march, stack] = [March.from(draft), draft instanceof Stack ? draft : null];
  /** @type {(label: string, key: string, next: () => Promise<Meaning>) => Node} */
  const command = (label, key, next) => answer(label, () => hand.follow(next), { key });
  return [
    stack?.isOnTheWay && command("Stop here", "e", () => stack.stop()),
    march && command(march.title, "a", async () => march),
    stack?.takesWaypoints && command("Set a waypoint", "w", () => stack.pause()),
  ];
}
