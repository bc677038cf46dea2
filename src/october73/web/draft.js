/** @import { Choice, Decision, Preview, Verb, View } from "./types.js" */
/** @import { Session } from "./session.js" */

/** @param {string} action */
export const targetOf = (action) => action.split(" ")[1] ?? "";

/** @param {Decision} decision @param {Choice} choice */
export const verbOf = (decision, choice) =>
  /** @type {Verb} */ (decision.verbs.find((verb) => verb.word === choice.verb));

/** No draft runs on into another phase or another sheet. @param {View} view */
const stageOf = ({ phase, decision }) =>
  decision?.sheet ? `${phase} ${decision.question} ${decision.front}` : phase;

/**
 * An order that is being put together. The server previews every step, and stores none of them.
 * A draft never changes; each method gives a new one.
 */
export class Draft {
  /**
   * @param {Session} session
   * @param {string[]} [steps]
   * @param {Preview | null} [preview]
   * @param {string[]} [companions] first steps for other units, which will follow the same route
   */
  constructor(session, steps = [], preview = null, companions = []) {
    this.session = session;
    this.steps = steps;
    this.preview = preview;
    this.companions = companions;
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

  /** @param {string[]} steps */
  async of(steps) {
    return new Draft(this.session, steps, steps.length ? await this.session.preview(steps) : null);
  }

  /** Take more steps, then whatever the server proposes from there. @param {string[]} actions */
  async plus(actions) {
    const next = await this.of([...this.steps, ...actions]);
    if (!this.companions.length) return next.proposed();
    if (next.isOpen) return new Draft(this.session, next.steps, next.preview, this.companions);
    const followers = this.companions.flatMap((first) => [first, ...next.steps.slice(1)]);
    return (await this.of([...next.steps, ...followers])).proposed();
  }

  async proposed() {
    const proposal = this.isOpen ? (this.decision?.proposal ?? []) : [];
    return proposal.length ? this.of([...this.steps, ...proposal]) : this;
  }

  /** Strike out the last run of these steps, or else each one's last use. @param {string[]} run */
  minus(run) {
    const steps = [...this.steps];
    const start = steps.findLastIndex((_, i) => run.every((step, j) => steps[i + j] === step));
    if (start >= 0) steps.splice(start, run.length);
    else for (const step of run) if (steps.includes(step)) steps.splice(steps.lastIndexOf(step), 1);
    return this.of(steps);
  }

  /**
   * Pick up a whole stack, if each of these choices leads on to a choice of hex and nothing else.
   * @param {string[]} firsts
   */
  async together(firsts) {
    const drafts = await Promise.all(firsts.map((first) => this.of([first])));
    const onlyHexes = (/** @type {Draft} */ { isOpen, decision }) =>
      isOpen && decision?.verbs.every((verb) => verb.takes === "place");
    const [{ preview, decision }] = drafts;
    if (!drafts.every(onlyHexes) || !preview || !decision) return null;
    const offered = drafts.map((draft) => new Set(draft.decision?.choices.map((c) => c.action)));
    const choices = decision.choices.filter(({ action }) =>
      offered.every((all) => all.has(action)),
    );
    if (!choices.length) return null;
    const prompt = "Choose where the stack goes, or pick one unit below.";
    const shared = { ...decision, choices, prompt, chosen: firsts.map(targetOf) };
    const view = { ...preview.view, decision: shared };
    return new Draft(this.session, [firsts[0]], { ...preview, view }, firsts.slice(1));
  }
}
