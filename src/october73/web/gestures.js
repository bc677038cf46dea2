/** @import { Choice, Decision } from "./types.js" */
/** @import { Fork } from "./draft.js" */
import { Refused } from "./api.js";
import { Draft, targetOf, verbOf } from "./draft.js";
import { March } from "./march.js";
import { Stack } from "./stack.js";

/**
 * What pointing at something means, given what the server has offered.
 * The answer is a new draft, a menu of choices, or nothing. A refusal is thrown.
 * @typedef {Draft | Fork | null} Meaning
 */

/**
 * @param {Draft} draft
 * @param {string | null} hex null for a counter that is picked from a panel
 * @param {string[]} units the counters there
 * @returns {Promise<Meaning>}
 */
export async function pointAt(draft, hex, units) {
  const { decision } = draft;
  if (!decision) return null;
  const blank = new Draft(draft.session);
  const isChosen = units.some((unit) => decision.chosen.includes(unit));

  if (draft instanceof March) return hex ? draft.toward(hex) : pointAt(blank, null, units);
  if (draft instanceof Stack && !hex) {
    const isMember = units.length === 1 && draft.members.includes(units[0]);
    return isMember ? draft.toggle(units[0]) : pointAt(blank, null, units);
  }
  if (draft instanceof Stack && draft.isOnTheWay && isChosen) return draft.stop();
  if (!hex && units.length > 1) return pickUpHeap(draft, blank, units);
  // Within an order, a click on a unit that is in it takes it out. Its other uses have buttons.
  const isWithin = decision.drafting && !decision.sheet;
  const choices = choicesAt(decision, hex, units).filter(
    (it) => verbOf(decision, it).direct || !(isWithin && decision.chosen.includes(it.target)),
  );
  const isIdle = !choices.some((choice) => verbOf(decision, choice).direct);
  if (isChosen && isIdle && draft.canGoOn) return draft.inHand();
  if (choices.length) return choose(draft, decision, choices);
  if (draft.isInHand) return isChosen ? blank : pointAt(blank, hex, units);
  const changed = decision.sheet ? revise(draft, units) : retract(draft, decision, hex, units);
  return changed ?? askWhyNot(draft, decision, hex, units);
}

/**
 * In a plan, a row's subject reopens it, and any other of its units leaves it.
 * @param {Draft} draft @param {string[]} units
 */
function revise(draft, units) {
  const own = (/** @type {string} */ step) => units.includes(targetOf(step));
  const rows = draft.decision?.sheet?.rows ?? [];
  const row = rows.find(({ steps }) => steps.length > 1 && steps.some(own));
  if (!row) return null;
  if (own(row.steps[0])) return draft.of([...draft.without(row.steps), ...row.steps]);
  const rest = row.steps.filter((step) => !own(step));
  return draft.of([...draft.without(row.steps), ...(rest.length > 1 ? rest : [])]);
}

/**
 * A click on what is in the draft takes it out. One on what could begin another draft begins that.
 * @param {Draft} draft @param {Decision} decision @param {string | null} hex @param {string[]} units
 */
function retract(draft, decision, hex, units) {
  const { steps, session } = draft;
  const blank = new Draft(session);
  const own = (/** @type {string} */ step) => units.includes(targetOf(step));
  if (draft instanceof Stack && draft.members.some((unit) => units.includes(unit))) return blank;
  const drafted = steps.slice(blank.isOpen ? 0 : 1).filter(own);
  if (drafted.length) return draft.minus(drafted);
  const opening = blank.decision;
  if (!steps.length || blank.isOpen || !opening) return null;
  if (own(steps[0]) || targetOf(steps[0]) === hex) return blank;
  const [word] = steps[0].split(" ");
  const isAttack = Boolean(decision.forecast); // too much work to lose to a stray click
  const startsAfresh = choicesAt(opening, hex, units).some(
    (choice) => choice.verb === word || (verbOf(opening, choice).takes === "unit" && !isAttack),
  );
  const isFlagged = hex !== null && hex in decision.flags;
  return startsAfresh && !isFlagged ? pointAt(blank, hex, units) : null;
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
    firsts.length === units.length && (await Stack.pickUp(draft.session, actionsOf(firsts)));
  return stack || pointAt(draft, null, units.slice(0, 1));
}

/** @param {Choice[]} choices */
const actionsOf = (choices) => choices.map(({ action }) => action);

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

/**
 * The usual meaning is taken without asking, so long as the player can still choose a rarer one.
 * @param {Draft} draft @param {Decision} decision @param {Choice[]} choices
 */
async function choose(draft, decision, choices) {
  if (choices.length === 1 && decision.forecast) return draft.plus(actionsOf(choices));
  const usual = choices.filter((choice) => verbOf(decision, choice).direct);
  const rare = choices.filter((choice) => !usual.includes(choice));
  const isOneVerb = new Set(usual.map(({ verb }) => verb)).size === 1;
  const next = isOneVerb && (await takeAll(draft, decision, actionsOf(usual)));
  if (!next || (rare.length && !next.isOpen)) return { draft, choices };
  return Object.assign(next, { instead: { draft, choices: rare } });
}

/** @param {Draft} draft @param {Decision} decision @param {string[]} actions of one verb */
async function takeAll(draft, decision, actions) {
  if (actions.length === 1) return draft.plus(actions);
  if (!decision.drafting) return draft.steps.length ? null : Stack.pickUp(draft.session, actions);
  // A plan's first verb opens a row, and which unit the row is about is a real choice.
  const [first] = decision.verbs.filter((verb) => verb.takes !== "nothing");
  const opensRows = decision.sheet && actions[0].startsWith(`${first.word} `);
  return opensRows ? null : draft.plus(actions).catch(() => null);
}

/**
 * Try the action that the player most likely meant, so that the server says what is wrong with it.
 * @param {Draft} draft @param {Decision} decision @param {string | null} hex @param {string[]} units
 */
async function askWhyNot(draft, decision, hex, units) {
  const { side, kit } = draft.session;
  const subjects = units.filter((id) => decision.sheet || kit.counter(id).side === side);
  const verb = (/** @type {string} */ takes) =>
    decision.verbs.find((verb) => verb.takes === takes && verb.direct)?.word;
  const forUnit = subjects.length > 0 && verb("unit") && `${verb("unit")} ${subjects.at(-1)}`;
  const forHex =
    hex && verb("place") && (units.length || decision.drafting) && `${verb("place")} ${hex}`;
  const meant = forUnit || forHex;
  if (meant) await draft.plus([meant]);
  else if (subjects.length) {
    const reason = `${kit.name(subjects[0])} has no part in this. ${decision.prompt}`;
    throw new Refused(422, reason, decision.rule);
  }
  return null;
}
