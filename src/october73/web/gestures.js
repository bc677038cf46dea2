/** @import { Choice, Decision } from "./types.js" */
import { Draft, targetOf, verbOf } from "./draft.js";
import { March } from "./march.js";

/**
 * What pointing at something means, given what the server has offered.
 * The answer is a new draft, a menu of choices, or nothing. A refusal is thrown.
 * @typedef {Draft | Choice[] | null} Meaning
 */

/**
 * @param {Draft} draft
 * @param {string | null} hex null for a counter that is picked from a panel
 * @param {string[]} units the counters there
 * @returns {Promise<Meaning>}
 */
export async function pointAt(draft, hex, units) {
  const { decision, steps } = draft;
  if (!decision) return null;
  const blank = new Draft(draft.session);
  const own = (/** @type {string} */ step) => units.includes(targetOf(step));

  if (draft instanceof March) return hex ? draft.toward(hex) : pointAt(blank, null, units);
  if (!hex && units.length > 1) return pickUpHeap(draft, blank, units);
  if (draft.companions.length && !hex) return pointAt(blank, null, units);
  const choices = choicesAt(decision, hex, units);
  if (choices.length) return choose(draft, decision, choices);

  const wasOpen = blank.isOpen;
  const drafted = steps.slice(wasOpen ? 0 : 1).filter(own);
  if (drafted.length && !decision.sheet) return draft.minus(drafted);
  if (steps.length && !wasOpen && blank.decision) {
    if (own(steps[0]) || targetOf(steps[0]) === hex) return blank;
    const flagged = hex !== null && hex in decision.flags;
    if (!flagged && startsAfresh(draft, blank.decision, hex, units))
      return pointAt(blank, hex, units);
  }
  return askWhyNot(draft, decision, hex, units);
}

/**
 * Like counters in a box move as a stack if they can. For anything else the top one is meant.
 * @param {Draft} draft @param {Draft} blank @param {string[]} units
 */
async function pickUpHeap(draft, blank, units) {
  const opening = blank.isOpen ? null : blank.decision;
  const isFree = opening && !draft.steps.length;
  const firsts = isFree
    ? choicesAt(opening, null, units).filter((it) => verbOf(opening, it).direct)
    : [];
  const stack =
    firsts.length === units.length && (await blank.together(firsts.map((it) => it.action)));
  return stack || pointAt(draft, null, units.slice(0, 1));
}

/**
 * A click on something that the draft cannot use, but that could begin another, begins another.
 * @param {Draft} draft @param {Decision} opening @param {string | null} hex @param {string[]} units
 */
function startsAfresh(draft, opening, hex, units) {
  const [word] = draft.steps[0].split(" ");
  return choicesAt(opening, hex, units).some(
    (choice) => choice.verb === word || verbOf(opening, choice).takes === "unit",
  );
}

/**
 * Between orders a counter outranks the hex it stands in; within one, the hex does.
 * @param {Decision} decision @param {string | null} hex @param {string[]} units
 */
function choicesAt(decision, hex, units) {
  const taking = (/** @type {string} */ takes, /** @type {(string | null)[]} */ targets) =>
    decision.choices.filter(
      (choice) => targets.includes(choice.target) && verbOf(decision, choice).takes === takes,
    );
  const [forUnits, forHex] = [taking("unit", units), taking("place", [hex])];
  if (decision.sheet) return [...forHex, ...forUnits];
  const [first, second] = decision.drafting ? [forHex, forUnits] : [forUnits, forHex];
  const direct = first.some((choice) => verbOf(decision, choice).direct);
  return direct ? first : [...first, ...second];
}

/** @param {Draft} draft @param {Decision} decision @param {Choice[]} choices */
async function choose(draft, decision, choices) {
  const direct = choices.filter((choice) => verbOf(decision, choice).direct);
  const targets = new Set(choices.map((choice) => choice.target));
  if (choices.length === 1 && direct.length === 1) return draft.plus([direct[0].action]);
  const alike = direct.length === targets.size && new Set(direct.map((c) => c.verb)).size === 1;
  const onlyDirect = direct.length === choices.length;
  if (alike && direct.length > 1 && !draft.steps.length && !decision.drafting) {
    return (await draft.together(direct.map((choice) => choice.action))) ?? choices;
  }
  if (alike && onlyDirect && decision.drafting && !decision.sheet) {
    return draft.plus(direct.map((choice) => choice.action)).catch(() => choices);
  }
  return choices;
}

/**
 * Try the action that the player most likely meant, so that the server says what is wrong with it.
 * @param {Draft} draft @param {Decision} decision @param {string | null} hex @param {string[]} units
 */
async function askWhyNot(draft, decision, hex, units) {
  const { side: seat } = draft.session;
  const mine = units.findLast((id) => draft.session.kit.counter(id).side === seat);
  const verb = (/** @type {string} */ takes) =>
    decision.verbs.find((verb) => verb.takes === takes && verb.direct)?.word;
  const forUnit = mine && verb("unit") && `${verb("unit")} ${mine}`;
  const forHex =
    hex && verb("place") && (units.length || decision.drafting) && `${verb("place")} ${hex}`;
  const meant = forUnit || forHex;
  if (meant) await draft.plus([meant]);
  return null;
}
