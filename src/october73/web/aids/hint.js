/** @import { GameTable } from "../table.js" */
/** @import { Forecast, Row } from "../types.js" */
/** @import { Advice } from "./types.js" */
import { capitalised, fill, groupBy, h } from "../dom.js";
import { Draft } from "../draft.js";
import { action } from "../online/dialog.js";
import { answer } from "../panels/buttons.js";
import { forecastCard, provenance } from "../panels/forecast.js";
import { complain } from "../panels/toast.js";
import { Layer } from "./layer.js";
import { lessonAt } from "./lesson.js";

const [TOO_OFTEN, PAUSE_MS] = [429, 1000];
const FINAL = {
  roll: "rolls the die, and cannot be undone",
  reveal: "reveals the plans, and cannot be undone",
  handover: "cannot be undone once the other side acts",
  end: "ends the game",
};

/** @param {Row[]} rows */
function planLines(rows) {
  if (!rows.length) return h("li", {}, "Commit an empty plan");
  return rows.map(({ label, detail }) =>
    h("li", {}, h("b", {}, label), h("small", {}, capitalised(detail))),
  );
}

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
      if (draft.isOpen) return draft;
    }
    return null;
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
    const kinds = groupBy(steps, ({ label, target }) => `${label} ${Boolean(target)}`);
    return [...kinds.values()].map((alike) => {
      const [{ label, target, note }] = alike;
      const names = [...groupBy(alike, ({ target }) => this.session.kit.name(target))];
      const told = names.map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name));
      return h(
        "li",
        {},
        target ? [`${label}: `, h("b", {}, told.join(", "))] : label,
        withNotes && alike.length === 1 && h("small", {}, note),
      );
    });
  }

  /** Unless the decision's own panel shows them already. @param {Forecast} roll */
  #odds(roll) {
    const { kit, standing } = this.session;
    if (JSON.stringify(roll) === JSON.stringify(standing.view.decision?.forecast)) return null;
    return [h("small", {}, "The next roll would be:"), forecastCard(roll), provenance(kit, roll)];
  }

  /** @param {Advice} advice @param {Draft | null} draft */
  #show({ actions, steps, reasons, halt, roll }, draft) {
    const { table, session, layer } = this;
    const places = steps.flatMap(({ hexes }) => hexes.slice(-1));
    layer.ring(places);
    layer.frame(places, this.element.offsetWidth + 40);
    for (const { hexes } of steps) layer.trace(hexes);
    const untold = actions.length - steps.length;
    const plan = (draft ?? session.standing.view).decision?.sheet;
    const lines = plan
      ? planLines(plan.rows)
      : [...this.#lines(steps, !roll), untold > 0 && h("li", {}, `and ${untold} more steps`)];
    const accept = () =>
      table.act(() => {
        this.#say("Playing it…");
        layer.draw();
        return table.commit(new Draft(session, actions));
      });
    const finish = async () => {
      this.#say("The computer is playing the rest of this phase.");
      layer.draw();
      table.digest.close();
      await (await import("../online/standing-orders.js")).handOverThePhase(session);
    };
    const edit = () => {
      table.hand.takeUp(draft?.steps ?? []);
      this.#say(
        "The order is yours now. Change it on the map or in the panel, and finish it there.",
      );
    };
    fill(
      this.element,
      h("h2", {}, "What the veteran would do"),
      h("ol", {}, lines),
      reasons.length > 0 && h("p", {}, reasons.join(" ")),
      roll && this.#odds(roll),
      h(
        "footer",
        {},
        h(
          "div",
          { class: "buttons" },
          action("Play this", accept, "primary"),
          draft && action("Edit it first", edit),
        ),
        halt && h("small", {}, `Playing it ${FINAL[halt]}.`),
        answer("Let the computer finish the phase", () => finish().catch(complain), {
          note: "no undo",
        }),
      ),
    );
  }
}
