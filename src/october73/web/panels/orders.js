/** @import { Choice, Decision, Halt } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, groupBy, h } from "../dom.js";
import { verbOf } from "../draft.js";
import { March } from "../march.js";
import { forecastCard } from "./forecast.js";
import { ruleLink } from "./rule-link.js";
import { showScore } from "./score.js";
import { planSheet } from "./sheet.js";
import { unitButton } from "./unit-button.js";

/** @type {Record<NonNullable<Halt>, string>} */
const WARNINGS = {
  roll: "rolls the die; no undo",
  reveal: "reveals the plans; no undo",
  handover: "passes play to the other side",
  end: "ends the game",
};

const FEW_BUTTONS = 3;
const FEW_HEXES = 12;

/** @param {string} key @param {HTMLButtonElement} button */
function withKey(key, button) {
  button.ariaKeyShortcuts = key;
  button.title = `Key: ${key.toUpperCase()}`;
  return button;
}

/** What is being asked, what it would come to, and the buttons that answer. */
export class Orders {
  element = h("section", { class: "orders", "aria-label": "Your decision" });

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  /** What is asked, in words. */
  get summary() {
    const parts = this.element.querySelectorAll("h2, .prompt > span, .forecast h3 > *");
    return [...parts].map((part) => part.textContent.replace(/\.?$/, ".")).join(" ");
  }

  /** Press the button that has this shortcut, if there is one. @param {string} key */
  pressKey(key) {
    const button = this.element.querySelector(`[aria-keyshortcuts=${key}]`);
    if (button instanceof HTMLElement) button.click();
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
      const buttons = h("div", { class: "buttons" }, withKey("e", roll), this.#cancel());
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
        h("p", { class: "prompt" }, h("span", {}, view.result.verdict)),
        again,
      );
    } else fill(this.element, h("h2", {}, `Waiting for ${side}`));
  }

  /** @param {Decision} decision */
  #asked(decision) {
    const { table } = this;
    const { units } = table.draft.view;
    const [main, lesser] = this.#offMap(decision);
    const chosen = units.filter((unit) => decision.chosen.includes(unit.id));
    return [
      h("p", { class: "prompt" }, h("span", {}, decision.prompt), " ", ruleLink(decision.rule)),
      decision.drafting &&
        !decision.sheet &&
        chosen.length > 0 &&
        h(
          "div",
          { class: "chips" },
          chosen.map((unit) => unitButton(table, unit)),
        ),
      decision.sheet && planSheet(table, decision.sheet),
      decision.forecast && forecastCard(decision.forecast),
      ...[...groupBy(lesser, ({ verb }) => verb).values()].map((row) => this.#row(decision, row)),
      h(
        "div",
        { class: "buttons" },
        this.#buttons(decision, main),
        table.draft.steps.length > 0 && this.#cancel(),
      ),
      !decision.sheet && this.#rollCall(),
      ...decision.withheld.map(({ reason, rule }) =>
        h("p", { class: "note" }, reason, " ", ruleLink(rule)),
      ),
    ];
  }

  #rollCall() {
    const { rollCall, draft } = this.table;
    const { length } = rollCall.left;
    return (
      length > 1 &&
      h(
        "div",
        { class: "roll-call" },
        h("small", {}, `${length} units left`),
        draft.steps.length > 0 &&
          withKey("s", h("button", { onclick: () => rollCall.skip() }, "Skip it")),
        withKey("n", h("button", { onclick: () => rollCall.next() }, "Next unit")),
      )
    );
  }

  /** The choices for the large buttons, and those for rows of small ones.
   * @param {Decision} decision @returns {[Choice[], Choice[]]} */
  #offMap(decision) {
    const { kit } = this.table.session;
    const all = decision.choices.filter((choice) => verbOf(decision, choice).takes !== "unit");
    const buttons = all.filter(({ target }) => !kit.hex(target));
    // A counter in the hex would take the click that was meant for one of these.
    const hidden = all.filter((it) => kit.hex(it.target) && !verbOf(decision, it).direct);
    const isCrowded = decision.sheet || buttons.length > FEW_BUTTONS;
    const lesser = buttons.filter(({ target, halt }) => isCrowded && target && !halt);
    return [
      buttons.filter((choice) => !lesser.includes(choice)),
      [...lesser, ...(hidden.length > FEW_HEXES ? [] : hidden)],
    ];
  }

  /** @param {Decision} decision @param {Choice[]} choices of one verb */
  #row(decision, choices) {
    const { table } = this;
    const { label } = verbOf(decision, choices[0]);
    const buttons = choices.map(({ action, target, note }) =>
      h(
        "button",
        {
          "data-action": action,
          title: note,
          onclick: () => table.choose([action]),
          onpointerenter: () => table.board.highlights.point([target]),
        },
        table.session.kit.name(target),
      ),
    );
    const attributes = { class: "options", role: "group", "aria-label": label };
    return h("div", attributes, h("small", {}, label), buttons);
  }

  /** @param {Decision} decision @param {Choice[]} choices */
  #buttons(decision, choices) {
    const { table } = this;
    const { kit } = table.session;
    const isSuggested =
      decision.proposal.length > 0 && (!decision.drafting || !table.draft.steps.length);
    const buttons = choices.map((choice, i) => {
      const { label } = verbOf(decision, choice);
      const text = choice.target ? `${label}: ${kit.name(choice.target)}` : label;
      const press = () => table.press([choice.action]);
      const button = this.#button(
        text,
        choice.halt ?? null,
        press,
        i === 0 && !choice.target && !isSuggested,
        choice.note,
      );
      button.dataset.action = choice.action;
      return i === 0 && !choice.target ? withKey("e", button) : button;
    });
    if (isSuggested) {
      const accept = () => table.choose(decision.proposal);
      const note = decision.arrows.length ? "as the arrows show" : "";
      buttons.push(withKey("d", this.#button("Do as suggested", null, accept, true, note)));
    }
    const march = March.from(table.draft);
    if (march) {
      const label = `Move all of ${march.formation}`;
      buttons.push(
        withKey(
          "a",
          this.#button(label, null, () => table.march()),
        ),
      );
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
}
