/** @import { Session } from "./session.js" */
/** @import { Choice, Decision, Preview } from "./types.js" */
import { Draft, targetOf } from "./draft.js";
import { recall, remember } from "./online/memory.js";

/**
 * Where a formation is bound, and when it last marched.
 * @typedef {{side: string | null, verb: string, formation: string, goal: string, when: string}} Errand
 */

/** The verbs that begin a move over the ground, unlike an advance or a flight. */
const MARCHING = ["move", "enter"];
/** In hexes. A whole formation seldom fits in the goal itself. */
const NEAR_ENOUGH = 1.5;

/** A formation that waits for a destination. */
export class March extends Draft {
  /** The march that the selected unit's formation could make, if any. @param {Draft} draft */
  static from(draft) {
    const { session, steps, preview, decision, isOpen } = draft;
    const { kit, standing } = session;
    const opening = standing.view.decision;
    if (draft instanceof March || opening?.drafting || !preview || !decision || !isOpen)
      return null;
    const first = opening?.choices.find(({ action }) => action === steps[0]);
    const formation = first && kit.counter(first.target)?.formation;
    const isUnmoved = steps.every((step) => kit.counter(targetOf(step)));
    if (!formation || !MARCHING.includes(first.verb) || !isUnmoved || !moves(decision).length)
      return null;

    const prompt = `Choose any hex for ${formation} to make for, however far. It halts short of the enemy.`;
    const chosen = ready(session, first.verb, formation).map(({ target }) => target);
    const view = { ...preview.view, decision: { ...decision, prompt, chosen, choices: [] } };
    return new March(session, first, formation, { ...preview, view });
  }

  /** @param {Session} session @param {Choice} first @param {string} formation @param {Preview} preview */
  constructor(session, first, formation, preview) {
    super(session, [first.action], preview);
    this.verb = first.verb;
    this.formation = formation;
  }

  get title() {
    const isAlone = this.decision?.chosen.length === 1;
    return isAlone ? "March it further" : `Move all of ${this.formation}`;
  }

  /** @param {string} goal */
  toward(goal) {
    const { session, verb, formation } = this;
    return Stage.plot(session, { side: session.side, verb, formation, goal, when: "" });
  }
}

/** One phase's part of a march: an order, and the route that each unit takes. */
export class Stage extends Draft {
  /** @param {Session} session @param {Errand} errand */
  static async plot(session, errand) {
    const { verb, formation, goal } = errand;
    const query = new URLSearchParams({ verb, formation, goal });
    const { actions, routes } = await session.chair.ask("GET", `march?${query}`);
    return new Stage(await new Draft(session).of(actions), errand, routes);
  }

  /** @param {Draft} order @param {Errand} errand @param {string[][]} routes */
  constructor({ session, steps, preview }, errand, routes) {
    super(session, steps, preview);
    this.errand = errand;
    this.routes = routes;
  }
}

/** The destinations that formations have yet to reach. This browser keeps them. */
export class Errands {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Errand[]} */
    this.all = recall(`marches ${session.id}`) ?? [];
  }

  /** Those that could go on now. One lapses if a whole turn passes without it. */
  get due() {
    const { session } = this;
    return this.all.filter(({ side, verb, formation, goal, when }) => {
      const gaps = ready(session, verb, formation).map(distances(session, goal));
      const isShort = gaps.some((gap) => gap > NEAR_ENOUGH && Number.isFinite(gap));
      const hasLapsed = Number.parseInt(when, 10) < session.standing.view.turn - 1;
      return side === session.side && when !== this.#now && isShort && !hasLapsed;
    });
  }

  /** @param {Stage} stage that has just been ordered */
  note({ errand, routes }) {
    const gaps = routes.map((route) => this.session.kit.distance(route.at(-1), errand.goal));
    this.drop(errand);
    if (gaps.some((gap) => gap > NEAR_ENOUGH)) {
      this.#keep([...this.all, { ...errand, when: this.#now }]);
    }
  }

  /** @param {Errand} errand */
  drop({ side, formation }) {
    this.#keep(this.all.filter((other) => other.side !== side || other.formation !== formation));
  }

  get #now() {
    const { turn, phase } = this.session.standing.view;
    return `${turn} ${phase}`;
  }

  /** @param {Errand[]} errands */
  #keep(errands) {
    this.all = errands;
    remember(`marches ${this.session.id}`, errands);
  }
}

/** The choices that would set a formation's units going.
 * @param {Session} session @param {string} word @param {string} formation */
const ready = ({ standing, kit }, word, formation) =>
  (standing.view.decision?.choices ?? []).filter(
    ({ verb, target }) => verb === word && kit.counter(target)?.formation === formation,
  );

/** How far from a goal each choice's unit is. @param {Session} session @param {string} goal */
function distances({ standing, kit }, goal) {
  const where = new Map(standing.view.units.map(({ id, hex }) => [id, hex]));
  return (/** @type {Choice} */ { target }) => kit.distance(where.get(target), goal);
}

/** The choices of the decision's main verb that travel along a path. @param {Decision} decision */
const moves = ({ choices, verbs }) =>
  choices.filter(({ verb, path }) => verb === verbs[0].word && path?.length);
