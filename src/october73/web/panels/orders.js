/** @import { Choice, Decision, Halt, Row } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, h } from "../dom.js";
import { verbOf } from "../draft.js";
import { forecastCard } from "./forecast.js";
import { ruleLink } from "./rule-link.js";
import { showScore } from "./score.js";
import { unitButton } from "./unit-button.js";

/** @type {Record<NonNullable<Halt>, string>} */
const WARNINGS = {
  roll: "rolls the die; no undo",
  reveal: "reveals the plans; no undo",
  handover: "passes play to the other side",
  end: "ends the game",
};

/** What is being asked, what it would come to, and the buttons that answer. */
export class Orders {
  element = h("section", { class: "orders", "aria-label": "Your decision" });

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  wait() {
    for (const button of this.element.querySelectorAll("button")) button.disabled = true;
  }

  show() {
    const { draft, session } = this.table;
    const { decision, preview, view } = draft;
    const side = session.kit.components.sides[session.standing.side ?? ""];
    this.element.dataset.side = session.standing.side ?? "";
    if (decision) fill(this.element, h("h2", {}, `${side} to decide`), this.#asked(decision));
    else if (preview?.roll) {
      const roll = this.#button("Roll the die", "roll", () => this.table.press([]), true);
      const buttons = h("div", { class: "buttons" }, roll, this.#cancel());
      fill(this.element, h("h2", {}, `${side} to roll`), forecastCard(preview.roll), buttons);
    } else if (preview?.halt === "end") {
      const confirm = this.#button("Go ahead", "end", () => this.table.press([]));
      fill(
        this.element,
        h("h2", {}, "This order would end the game"),
        h("p", { class: "prompt", role: "alert" }, view.result?.verdict),
        h("div", { class: "buttons" }, confirm, this.#cancel()),
      );
    } else if (view.result) {
      const again = h("button", { onclick: () => showScore(session) }, "Show the final score");
      fill(
        this.element,
        h("h2", {}, "The game is over"),
        h("p", { class: "prompt" }, view.result.verdict),
        again,
      );
    } else fill(this.element, h("h2", {}, `Waiting for ${side}`));
  }

  /** @param {Decision} decision */
  #asked(decision) {
    const { table } = this;
    const { units } = table.draft.view;
    const chosen = units.filter((unit) => decision.chosen.includes(unit.id));
    return [
      h("p", { class: "prompt", role: "status" }, decision.prompt, " ", ruleLink(decision.rule)),
      decision.drafting &&
        !decision.sheet &&
        chosen.length > 0 &&
        h(
          "div",
          { class: "chips" },
          chosen.map((unit) => unitButton(table, unit)),
        ),
      decision.sheet &&
        h(
          "table",
          { class: "sheet" },
          h("caption", {}, decision.sheet.title),
          h(
            "tbody",
            {},
            decision.sheet.rows.map((row) => this.#row(row)),
          ),
        ),
      decision.forecast && forecastCard(decision.forecast),
      h(
        "div",
        { class: "buttons" },
        this.#buttons(decision),
        table.draft.steps.length > 0 && this.#cancel(),
      ),
      ...decision.withheld.map(({ reason, rule }) =>
        h("p", { class: "note" }, reason, " ", ruleLink(rule)),
      ),
    ];
  }

  /** @param {Decision} decision */
  #buttons(decision) {
    const { table } = this;
    const { kit } = table.session;
    const offMap = (/** @type {Choice} */ choice) => {
      const { takes } = verbOf(decision, choice);
      return takes === "place" ? !kit.hex(choice.target) : takes !== "unit";
    };
    const buttons = decision.choices.filter(offMap).map((choice, i) => {
      const { label } = verbOf(decision, choice);
      const text = choice.target ? `${label}: ${kit.name(choice.target)}` : label;
      const press = () => table.press([choice.action]);
      const button = this.#button(
        text,
        choice.halt ?? null,
        press,
        i === 0 && !choice.target,
        choice.note,
      );
      button.dataset.action = choice.action;
      return button;
    });
    if (decision.proposal.length && !decision.drafting) {
      buttons.push(this.#button("Do as suggested", null, () => table.choose(decision.proposal)));
    }
    const barred = decision.withheld.map(({ label }) => h("button", { disabled: true }, label));
    return [...barred, ...buttons];
  }

  /** @param {string} label @param {Halt} halt @param {() => void} press @param {string} [note] */
  #button(label, halt, press, primary = false, note = "") {
    const warning = [note, halt && WARNINGS[halt]].filter(Boolean).join("; ");
    // The second click of a double click would otherwise land on the next question's button.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && press();
    return h(
      "button",
      { class: primary && "primary", onclick },
      label,
      warning && h("small", {}, warning),
    );
  }

  #cancel() {
    const label = this.table.draft.decision?.sheet ? "Clear" : "Cancel";
    return h(
      "button",
      { class: "cancel", title: "Esc", onclick: () => this.table.cancel() },
      label,
    );
  }

  /** @param {Row} row */
  #row({ label, detail, steps, more }) {
    const { table } = this;
    const edit = (
      /** @type {string} */ sign,
      /** @type {string} */ title,
      /** @type {() => void} */ onclick,
    ) => h("button", { class: "quiet", "aria-label": `${title}: ${label}`, title, onclick }, sign);
    return h(
      "tr",
      {},
      h("th", {}, label),
      h("td", {}, detail),
      h("td", {}, steps.length > 0 && edit("−", "Take out", () => table.strikeOut(steps))),
      h("td", {}, more && edit("+", "One more", () => table.choose([more]))),
    );
  }
}
