/** @import { Choice, Decision } from "../types.js" */
/** @import { Draft } from "../draft.js" */
/** @import { GameTable } from "../table.js" */
import { chip } from "../board/piece.js";
import { h, onSingleClick } from "../dom.js";
import { isRoutine, verbOf } from "../draft.js";
import { Stack } from "../stack.js";
import { unitButton } from "./unit-button.js";

const MOST_ROWS = 8;
const MOST_SPARE_CHIPS = 18;
const MAY_GO_ON = "Has points left. Click a lit hex to go on, or another unit.";

/**
 * The units that a decision is about, so that each is one click away however deep its stack.
 * @param {GameTable} table @param {Decision} decision
 */
export function lineUp(table, decision) {
  const { draft } = table;
  const onMap = new Set(draft.view.units.flatMap(({ id, hex }) => (hex ? id : [])));
  const offers = decision.choices.filter(
    (choice) => onMap.has(choice.target) && verbOf(decision, choice).direct,
  );
  if (decision.sheet) return buried(table, offers);
  if (draft instanceof Stack) return chips(table, draft.members);
  if (decision.drafting) {
    const spare = offers.length > MOST_SPARE_CHIPS ? [] : offers.map(({ target }) => target);
    return chips(table, [...decision.chosen, ...spare]);
  }
  const { kit, side } = table.session;
  const areTargets =
    offers.length > 0 && offers.every((it) => kit.counter(it.target).side !== side);
  if (isRoutine(decision) && !areTargets) {
    return chips(table, decision.chosen, draft.canGoOn ? MAY_GO_ON : "");
  }
  const rows = offers.length > MOST_ROWS ? [] : offers.map((it) => choiceRow(table, draft, it));
  const areAlike = rows.length > 2 && offers.every((it) => !it.note && it.verb === offers[0].verb);
  return rows.length > 0 && h("div", { class: areAlike ? "line-up alike" : "line-up" }, rows);
}

/** What could join a plan, if it all lies in one hex. @param {GameTable} table @param {Choice[]} offers */
function buried(table, offers) {
  const ids = offers.map(({ target }) => target);
  const isOnePile = new Set(table.board.hexesOf(ids)).size === 1;
  return isOnePile && chips(table, ids, "Click one to add it.");
}

/** @param {GameTable} table @param {string[]} ids */
function chips(table, ids, caption = "") {
  const units = table.draft.view.units.filter(({ id }) => ids.includes(id));
  const buttons = units.map((unit) => unitButton(table, unit));
  return (
    buttons.length > 0 &&
    h("div", { class: "chips" }, buttons, caption !== "" && h("small", {}, caption))
  );
}

/** One choice, with its counter and what it would come to.
 * @param {GameTable} table @param {Draft} draft @param {Choice} choice */
export function choiceRow(table, draft, choice) {
  const { kit } = table.session;
  const { label } = verbOf(/** @type {Decision} */ (draft.decision), choice);
  const unit = draft.view.units.find(({ id }) => id === choice.target);
  const point = () => table.board.highlights.point([unit?.hex ?? choice.target]);
  return h(
    "button",
    {
      class: "choice",
      "data-action": choice.action,
      onclick: onSingleClick(() => table.hand.choose([choice.action], draft)),
      onpointerenter: point,
      onfocus: point,
    },
    unit && chip(kit, unit),
    h(
      "span",
      {},
      h("strong", {}, label),
      h("small", {}, [kit.name(choice.target), choice.note].filter(Boolean).join(". ")),
    ),
  );
}
