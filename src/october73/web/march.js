/** @import { Choice, Decision, Preview } from "./types.js" */
import { Refused } from "./api.js";
import { Draft, targetOf } from "./draft.js";

/** How many hexes a unit tries, the nearest to the goal first, before it stays where it is. */
const TRIES = 6;

/** A formation that waits for a destination. Each unit will take the best move that it is offered. */
export class March extends Draft {
  /** The march that the selected unit's formation could make, if any. @param {Draft} draft */
  static from({ session, steps, preview, decision, isOpen }) {
    const { kit, standing } = session;
    const opening = standing.view.decision;
    if (!opening || opening.drafting || !preview || !decision || !isOpen) return null;
    const first = opening.choices.find(({ action }) => action === steps[0]);
    const formation = first && kit.counter(first.target)?.formation;
    const isUnmoved = steps.every((step) => kit.counter(targetOf(step)));
    if (!formation || !isUnmoved || !moves(decision).length) return null;
    const firsts = opening.choices.filter(
      ({ verb, target }) => verb === first.verb && kit.counter(target).formation === formation,
    );
    if (firsts.every(({ target }) => decision.chosen.includes(target))) return null;

    const prompt = `Choose any hex for ${formation} to make for. Each unit goes as near as it can.`;
    const chosen = firsts.map(({ target }) => target);
    const view = { ...preview.view, decision: { ...decision, prompt, chosen, choices: [] } };
    return new March(
      session,
      formation,
      firsts.map(({ action }) => action),
      { ...preview, view },
    );
  }

  /** @param {Draft["session"]} session @param {string} formation @param {string[]} firsts
   * @param {Preview} preview */
  constructor(session, formation, firsts, preview) {
    super(session, firsts.slice(0, 1), preview);
    this.formation = formation;
    this.firsts = firsts;
  }

  /** The head of the column goes first. @param {string} goal @returns {Promise<Draft>} */
  async toward(goal) {
    const { kit } = this.session;
    const where = new Map(this.view.units.map(({ id, hex }) => [id, hex]));
    const away = (/** @type {string} */ first) => kit.distance(where.get(targetOf(first)), goal);
    let order = new Draft(this.session);
    for (const first of this.firsts.toSorted((a, b) => away(a) - away(b) || 0)) {
      order = (await advance(order, first, goal, away(first))) ?? order;
    }
    if (order.steps.length) return order;
    throw new Refused(
      422,
      `No unit of ${this.formation} has a clear way to get nearer to ${kit.name(goal)}.`,
    );
  }
}

/**
 * The order with one more unit's move. A move that would ask more, roll a die or leave its hex
 * flagged is left for the player to make.
 * @param {Draft} order @param {string} first @param {string} goal @param {number} distance
 */
async function advance(order, first, goal, distance) {
  if (!order.decision?.choices.some(({ action }) => action === first)) return null;
  const { steps, decision, isOpen } = await order.of([...order.steps, first]);
  if (!isOpen || !decision) return null;
  const away = (/** @type {Choice} */ { target }) => order.session.kit.distance(target, goal);
  const nearer = moves(decision).filter((it) => it.tone !== "bad" && away(it) < distance);
  for (const { action, target } of nearer.sort((a, b) => away(a) - away(b)).slice(0, TRIES)) {
    const moved = await order.of([...steps, action]);
    const { preview, decision: next } = moved;
    if (moved.isOrder && !preview?.halt && next && !(target in next.flags)) return moved;
  }
  return null;
}

/** The choices of the decision's main verb that travel along a path. @param {Decision} decision */
const moves = ({ choices, verbs }) =>
  choices.filter(({ verb, path }) => verb === verbs[0].word && path?.length);
