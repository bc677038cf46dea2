/** @import { Draft } from "../draft.js" */
/** @import { Decision } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { targetOf, verbOf } from "../draft.js";
import { answer } from "./buttons.js";

/** @param {string[]} names @param {number} most */
const listed = (names, most) =>
  names.length > most ? `${names[0]} and ${names.length - 1} more` : names.join(", ");

/** The button that takes the server's proposal. It says what that is, and shows it on the map.
 * @param {GameTable} table @param {Decision} decision */
export function suggestion({ session: { kit }, board, hand, draft }, decision) {
  const { proposal, choices, arrows } = decision;
  const targets = [...new Set(proposal.map(targetOf))].filter(Boolean);
  const first = choices.find(({ action }) => action === proposal[0]);
  const subjects = targets.filter(
    (id) => !kit.hex(id) && proposal.includes(`${first?.verb} ${id}`),
  );
  const names = (/** @type {string[]} */ ids) => ids.map((id) => kit.name(id));
  const parts = [listed(names(subjects), 2), listed(names(targets.filter(kit.hex)), 4)];
  const objects = parts.filter(Boolean).join(" → ");
  const words = [first && verbOf(decision, first).label, objects].filter(Boolean).join(": ");
  const note = arrows.length ? "as the arrows show" : words;
  const accept = () => hand.follow(() => accepted(draft, proposal));
  const button = answer("Do as suggested", accept, { primary: true, note, key: "d" });
  button.onpointerenter = button.onfocus = () => board.highlights.point(board.hexesOf(targets));
  button.onpointerleave = button.onblur = () => board.highlights.point([]);
  return button;
}

/** An attack stops short of its last button, where all its odds show and it can still be changed.
 * @param {Draft} draft @param {string[]} proposal */
async function accepted(draft, proposal) {
  const whole = await draft.plus(proposal);
  if (!whole.preview?.roll || proposal.length < 2 || targetOf(whole.steps.at(-1) ?? ""))
    return whole;
  const allBut = await draft.of(whole.steps.slice(0, -1));
  return allBut.isOpen ? allBut : whole;
}
