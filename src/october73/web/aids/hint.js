/** @import { GameTable } from "../table.js" */
/** @import { Advice } from "./types.js" */
import { fill, groupBy, h } from "../dom.js";
import { Draft } from "../draft.js";
import { action } from "../online/dialog.js";
import { answer } from "../panels/buttons.js";
import { forecastCard, provenance } from "../panels/forecast.js";
import { complain } from "../panels/toast.js";
import { Layer } from "./layer.js";
import { lessonAt } from "./lesson.js";

const [TOO_OFTEN, PAUSE_MS] = [429, 1000];
const FINAL = { roll: "rolls the die", reveal: "reveals the plans", end: "ends the game" };

/** What the computer would do next, drawn on the map, for the player to accept or change. */
export class Hint {
  element = h("div", { class: "hint", "aria-live": "polite" });
  #askedAt = "";

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    this.session = table.session;
    this.layer = new Layer(table.board, "above");
  }

  async open() {
    const { standing } = this.session;
    this.close();
    const moment = `${standing.seat} ${standing.version}`;
    this.#askedAt = moment;
    if (!standing.view.decision) return this.#say("There is nothing for you to decide now.");
    if (lessonAt(this.session)?.task) return this.#say("The lesson says what to do next.");
    this.#say("Thinking…");
    /** @type {Advice | undefined} */
    const advice = await this.#ask().catch((error) => {
      fill(
        this.element,
        h("p", {}, error.message),
        action("Ask again", () => this.open()),
      );
    });
    if (!advice) return;
    const draft = await this.#openPart(advice.actions);
    if (moment === this.#askedAt) this.#show(advice, draft);
  }

  /** A player who takes hint after hint is slowed to the server's rate, not turned away. */
  #ask() {
    const ask = () => this.session.chair.ask("POST", "hints");
    return ask().catch(async (error) => {
      if (error.status !== TOO_OFTEN) throw error;
      await new Promise((go) => setTimeout(go, PAUSE_MS));
      return ask();
    });
  }

  /** The most of an order that can be taken without giving it. @param {string[]} actions */
  async #openPart(actions) {
    for (let length = actions.length - 1; length > 0; length--) {
      const draft = await new Draft(this.session).of(actions.slice(0, length));
      if (draft.isOpen) return draft.steps;
    }
    return [];
  }

  /** @param {boolean} isOpen */
  async update(isOpen) {
    const { seat, version } = this.session.standing;
    if (isOpen && this.#askedAt !== `${seat} ${version}`) await this.open();
  }

  close() {
    this.#askedAt = "";
    this.layer.draw();
  }

  /** @param {string} text */
  #say(text) {
    fill(this.element, h("p", {}, text));
  }

  /** The steps of one kind share a line. @param {Advice["steps"]} steps @param {boolean} withNotes */
  #lines(steps, withNotes) {
    return [...groupBy(steps, ({ label }) => label)].map(([label, alike]) => {
      const names = [...groupBy(alike, ({ target }) => this.session.kit.name(target))];
      const told = names.map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name));
      return h(
        "li",
        {},
        alike[0].target ? [`${label}: `, h("b", {}, told.join(", "))] : label,
        withNotes && alike.length === 1 && h("small", {}, alike[0].note),
      );
    });
  }

  /** @param {Advice} advice @param {string[]} draft */
  #show({ actions, steps, reasons, halt, roll, version }, draft) {
    const { session, layer } = this;
    const places = steps.flatMap(({ hexes }) => hexes.slice(-1));
    layer.ring(places);
    layer.frame(places, this.element.offsetWidth + 40);
    for (const { hexes } of steps) layer.trace(hexes);
    const untold = actions.length - steps.length;
    const accept = async () => {
      this.#say("Playing it…");
      layer.draw();
      await this.table.ledger.order(actions, version);
    };
    const finish = async () => {
      this.#say("The computer is playing the rest of this phase.");
      layer.draw();
      await (await import("../online/standing-orders.js")).handOverThePhase(session);
    };
    const edit = () => {
      this.table.hand.takeUp(draft);
      this.#say(
        "The order is yours now. Change it on the map or in the panel, and finish it there.",
      );
    };
    fill(
      this.element,
      h("h2", {}, "A suggestion"),
      h("ol", {}, this.#lines(steps, !roll), untold > 0 && h("li", {}, `and ${untold} more steps`)),
      reasons.length > 0 && h("p", {}, reasons.join(" ")),
      roll && [forecastCard(roll), provenance(session.kit, roll)],
      h(
        "footer",
        {},
        h(
          "div",
          { class: "buttons" },
          action("Play this", accept, "primary"),
          draft.length > 0 && action("Edit it first", edit),
        ),
        halt &&
          halt !== "handover" &&
          h("small", {}, `Playing it ${FINAL[halt]}, and cannot be undone.`),
        answer("Let the computer finish the phase", () => finish().catch(complain), {
          note: "no undo",
        }),
      ),
    );
  }
}
