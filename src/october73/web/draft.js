/** @import { Choice, Decision, Preview, Verb, View } from "./types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{draft: Draft, choices: Choice[]}} Fork Several ways to go on from a draft. */

/** @param {string} action */
export const targetOf = (action) => action.split(" ")[1] ?? "";

/** @param {Decision} decision @param {Choice} choice */
export const verbOf = (decision, choice) =>
  /** @type {Verb} */ (decision.verbs.find((verb) => verb.word === choice.verb));

/** Whether it is the run of a phase, which goes on until it is ended, and not an interruption.
 * @param {Decision} decision */
export const isRoutine = ({ verbs }) => verbs.some(({ word }) => word === "end");

/** No draft runs on into another phase or another sheet. @param {View} view */
const stageOf = ({ phase, decision }) =>
  decision?.sheet ? `${phase} ${decision.question} ${decision.front}` : phase;

/**
 * An order that is being put together. The server previews every step, and stores none of them.
 * A draft never changes; each method gives a new one.
 */
export class Draft {
  /** What else the click that made this draft could have meant. @type {Fork | null} */
  instead = null;
  /** Why it does less than was asked. @type {Error | null} */
  shortfall = null;

  /** @param {Session} session @param {string[]} [steps] @param {Preview | null} [preview] */
  constructor(session, steps = [], preview = null) {
    this.session = session;
    this.steps = steps;
    this.preview = preview;
    this.view = preview?.view ?? session.standing.view;
    this.decision = this.view.decision;
  }

  /** Whether there is more to choose before this is an order. */
  get isOpen() {
    const hasMovedOn = stageOf(this.view) !== stageOf(this.session.standing.view);
    return !this.preview?.halt && Boolean(this.decision?.drafting) && !hasMovedOn;
  }

  /** Whether it is complete, and needs no confirming. */
  get isOrder() {
    const needsConfirming = this.preview?.roll || this.preview?.halt === "end";
    return this.steps.length > 0 && !this.isOpen && !needsConfirming;
  }

  /** Whether the units that moved last may go further. */
  get canGoOn() {
    const { decision } = this;
    if (!decision || decision.drafting) return false;
    return isRoutine(decision) && decision.choices.some(({ path }) => path?.length);
  }

  get isInHand() {
    return Boolean(this.preview) && !this.steps.length;
  }

  /** Take them up again, so that a click on a friend's hex means the hex. */
  inHand() {
    const asked = /** @type {Decision} */ (this.decision);
    const choices = asked.choices.filter((choice) => {
      const { takes, direct } = verbOf(asked, choice);
      return direct ? takes === "place" : asked.chosen.includes(choice.target);
    });
    const prompt = "Choose where to go on to.";
    const view = { ...this.view, decision: { ...asked, drafting: true, choices, prompt } };
    return new Draft(this.session, [], { view, halt: null, roll: null, dropped: [] });
  }

  /** @param {string[]} steps */
  async of(steps) {
    return new Draft(this.session, steps, steps.length ? await this.session.preview(steps) : null);
  }

  /** Take more steps, then whatever the server proposes from there. @param {string[]} actions */
  async plus(actions) {
    return (await this.of([...this.steps, ...actions])).proposed();
  }

  async proposed() {
    const proposal = this.isOpen ? (this.decision?.proposal ?? []) : [];
    return proposal.length ? this.of([...this.steps, ...proposal]) : this;
  }

  /** @param {string[]} run */
  minus(run) {
    return this.of(this.without(run));
  }

  /** The steps less the last run of these, or else less each one's last use. @param {string[]} run */
  without(run) {
    const steps = [...this.steps];
    const start = steps.findLastIndex((_, i) => run.every((step, j) => steps[i + j] === step));
    if (start >= 0) steps.splice(start, run.length);
    else for (const step of run) if (steps.includes(step)) steps.splice(steps.lastIndexOf(step), 1);
    return steps;
  }
}
