/** The choices that get small buttons, in a row for each verb. */
/** @import { Choice, Decision } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { groupBy, h, onSingleClick } from "../dom.js";
import { verbOf } from "../draft.js";
import { optionRow } from "./buttons.js";

const FEW_HEXES = 6;
const FEW_OPTIONS = 12;

/** @param {Choice[]} choices */
const ifFew = (choices, most = FEW_OPTIONS) => (choices.length > most ? [] : choices);

/** @param {GameTable} table @param {Decision} decision @param {Choice[]} offMap */
export function options(table, decision, offMap) {
  const byVerb = groupBy([...offMap, ...onMap(table, decision)], ({ verb }) => verb);
  return [...byVerb.values()].map((choices) => row(table, decision, choices));
}

/** What a click on the map would not be taken to mean, and a few hexes that are easy to miss.
 * @param {GameTable} table @param {Decision} decision */
function onMap({ session: { kit }, draft }, decision) {
  const { choices, chosen, forecast, sheet } = decision;
  const isRare = (/** @type {Choice} */ choice) => !verbOf(decision, choice).direct;
  const hexes = choices.filter(({ target }) => kit.hex(target));
  const units = choices.filter((choice) => kit.counter(choice.target) && isRare(choice));
  const usual = sheet || forecast || draft.canGoOn ? [] : hexes.filter((it) => !isRare(it));
  const inHand = units.filter(({ target }) => chosen.includes(target));
  const spare = forecast ? units.filter((choice) => !inHand.includes(choice)) : [];
  return [...ifFew(usual, FEW_HEXES), ...ifFew(hexes.filter(isRare)), ...inHand, ...ifFew(spare)];
}

/** @param {GameTable} table @param {Decision} decision @param {Choice[]} choices of one verb */
function row({ session, board, hand }, decision, choices) {
  const notes = new Set(choices.map(({ note }) => note));
  const shared = choices.length > 1 && notes.size === 1 && choices[0].note;
  const buttons = choices.map(({ action, target, note }) =>
    h(
      "button",
      {
        "data-action": action,
        "data-key": action,
        onclick: onSingleClick(() => {
          board.reveal(board.hexesOf([target]));
          hand.choose([action]);
        }),
        onpointerenter: () => board.highlights.point(board.hexesOf([target])),
      },
      session.kit.name(target),
      note && !shared ? h("small", {}, note) : null,
    ),
  );
  const { label } = verbOf(decision, choices[0]);
  return optionRow(shared ? `${label}. ${shared}` : label, buttons);
}
