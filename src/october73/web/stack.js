/** @import { Choice, Decision, Preview } from "./types.js" */
/** @import { Session } from "./session.js" */
import { Refused } from "./api.js";
import { Draft, targetOf, verbOf } from "./draft.js";

/**
 * @typedef {object} Plan
 * @property {string[]} firsts the step that picks up each unit of the stack
 * @property {string[]} going those of them that are in hand
 * @property {string[]} legs the steps that all in hand have taken since
 * @property {string[]} left the whole moves of the units that were dropped off
 * @property {boolean} [isForce] whether the rules themselves move the units as one
 * @property {boolean} [pauses] whether the next hex is only a waypoint
 */

/** Units that go the same way. Where the rules move them one by one, each follows the first. */
export class Stack extends Draft {
  /** All of them in hand, or null if they cannot act together.
   * @param {Session} session @param {string[]} firsts */
  static pickUp(session, firsts) {
    return gather(session, { firsts, going: firsts, legs: [], left: [] });
  }

  /** @param {Session} session @param {string[]} steps @param {Preview} preview @param {Plan} plan */
  constructor(session, steps, preview, plan) {
    super(session, steps, preview);
    this.plan = plan;
  }

  /** The units that can be taken or left. */
  get members() {
    const { firsts, going, legs } = this.plan;
    return (legs.length ? going : firsts).map(targetOf);
  }

  /** A force or a lone unit needs no waypoint: it can be sent on from wherever it stops. */
  get takesWaypoints() {
    const { going, legs, isForce, pauses } = this.plan;
    const travels = this.decision?.choices.some(({ path }) => path?.length);
    return Boolean(travels) && !isForce && !pauses && (going.length > 1 || legs.length > 0);
  }

  get isOnTheWay() {
    return this.plan.legs.length > 0 && this.decision?.verbs[0].takes === "place";
  }

  /** Of a whole stack, take this unit alone. After that, add it or leave it. @param {string} unit */
  async toggle(unit) {
    const { firsts, going, legs, left } = this.plan;
    const [picked] = firsts.filter((first) => targetOf(first) === unit);
    const others = going.filter((first) => first !== picked);
    if (legs.length && !others.length) return this.stop();
    if (legs.length) return this.#with({ going: others, left: [...left, picked, ...legs] });
    if (going.length === firsts.length) return this.#with({ going: [picked] });
    if (!others.length) return new Draft(this.session);
    return this.#with({ going: going.includes(picked) ? others : [...going, picked] });
  }

  pause() {
    return this.#with({ pauses: true });
  }

  /** The order that ends the move where the stack now is. */
  stop() {
    return this.of(stepsOf(this.plan));
  }

  /** @param {string[]} actions @returns {Promise<Draft>} */
  async plus(actions) {
    if (this.plan.isForce) return super.plus(actions);
    const plan = { ...this.plan, legs: [...this.plan.legs, ...actions], pauses: false };
    const whole = async () => (await this.of(stepsOf(plan))).proposed();
    if (this.plan.pauses) return (await gather(this.session, plan)) ?? whole();
    return whole().catch(async (refusal) => {
      // The first unit may have one more question to answer, for all of them.
      const lead = await this.of([...this.steps, ...actions]);
      const asked = lead.isOpen && (await gather(this.session, plan));
      return asked || this.#vanguard(plan, refusal);
    });
  }

  /** As many as can make the move, such as the one that a bridge will bear.
   * @param {Plan} plan @param {unknown} refusal that the whole stack met with */
  async #vanguard(plan, refusal) {
    for (let count = plan.going.length - 1; count > 0; count--) {
      const some = stepsOf({ ...plan, going: plan.going.slice(0, count) });
      const draft = await this.of(some).catch(() => null);
      if (!draft?.isOrder || !(refusal instanceof Refused)) continue;
      const reason = `Only ${count} of the ${plan.going.length} could go. ${refusal.message}`;
      return Object.assign(draft, { shortfall: new Refused(422, reason, refusal.rule) });
    }
    throw refusal;
  }

  /** @param {Partial<Plan>} change */
  async #with(change) {
    return (await gather(this.session, { ...this.plan, ...change })) ?? this;
  }
}

/** @param {Plan} plan */
const stepsOf = ({ going, legs, left }) => [...left, ...going.flatMap((first) => [first, ...legs])];

/** @param {Session} session @param {Plan} plan @returns {Promise<Stack | null>} */
async function gather(session, plan) {
  const alone = (/** @type {string} */ first) =>
    new Draft(session).of(stepsOf({ ...plan, going: [first] }));
  const [first, ...followers] = plan.going;
  const lead = await alone(first);
  const { preview, decision } = lead;
  if (!preview || !decision || !(lead.isOpen || plan.legs.length)) return null;
  if (lead.isOpen && decision.verbs.some((verb) => verb.takes === "unit")) return force(lead, plan);

  const others = await Promise.all(followers.map(alone));
  const offered = others.map(
    (other) => new Map(other.decision?.choices.map((it) => [it.action, it])),
  );
  const isOnward = (/** @type {Choice} */ { path }) => lead.isOpen || path?.length;
  const names = plan.going.map((step) => session.kit.name(targetOf(step)));
  const choices = decision.choices
    .filter((choice) => isOnward(choice) && offered.every((all) => all.has(choice.action)))
    .map((choice) =>
      merged([choice, ...offered.flatMap((all) => all.get(choice.action) ?? [])], names),
    );
  if (!choices.length) return null;
  const verbs = [...new Set(choices.map((choice) => verbOf(decision, choice)))];
  const chosen = plan.going.map(targetOf);
  const prompt = promptFor(plan, lead);
  const shared = { ...decision, drafting: true, withheld: [], verbs, choices, chosen, prompt };
  const hex = lead.view.units.find(({ id }) => id === chosen[0])?.hex ?? null;
  const units = lead.view.units.map((it) => (chosen.includes(it.id) ? { ...it, hex } : it));
  const view = { ...lead.view, units, decision: shared };
  return new Stack(session, lead.steps, { ...preview, view }, { ...plan, isForce: false });
}

/** One choice as each unit is offered it. What it costs or risks is told of each, if that differs.
 * @param {Choice[]} each @param {string[]} names @returns {Choice} */
function merged(each, names) {
  const [first] = each;
  if (each.every(({ note }) => note === first.note)) return first;
  const note = each.map(({ note }, i) => `${names[i]}: ${note}`).join("\n");
  return { ...first, note, tone: each.some(({ tone }) => tone === "bad") ? "bad" : first.tone };
}

/** The first unit, joined by as many of the others as the rules allow.
 * @param {Draft} lead @param {Plan} plan */
async function force(lead, plan) {
  const wanted = plan.going.map(targetOf);
  const joins = lead.decision?.choices.filter(({ target }) => wanted.includes(target)) ?? [];
  const steps = [...lead.steps, ...joins.map(({ action }) => action)];
  const { preview, decision, session, ...joined } = await lead.of(steps).catch(() => lead);
  if (!preview || !decision) return null;
  const going = plan.going.filter((first) => decision.chosen.includes(targetOf(first)));
  if (!going.length) return null;
  const choices = decision.choices.filter((choice) => verbOf(decision, choice).takes !== "unit");
  const view = { ...preview.view, decision: { ...decision, choices } };
  return new Stack(session, joined.steps, { ...preview, view }, { ...plan, going, isForce: true });
}

/** @param {Plan} plan @param {Draft} lead */
function promptFor({ going, legs, pauses }, { isOpen, decision }) {
  if (pauses) return "Choose a hex to pass through.";
  if (!isOpen) return "Choose where the stack goes from here, or a unit below to drop off.";
  if (going.length > 1 && !legs.length) return "Choose where the stack goes, or pick units below.";
  return /** @type {Decision} */ (decision).prompt;
}
