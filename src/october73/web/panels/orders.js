/** @import { Choice, Decision, Forecast, Phase } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { lessonAt } from "../aids/lesson.js";
import { fill, h, keepingFocus } from "../dom.js";
import { isRoutine, verbOf } from "../draft.js";
import { answers, commands } from "./answers.js";
import { answer, optionRow } from "./buttons.js";
import { forecastCard, provenance } from "./forecast.js";
import { choiceRow, lineUp } from "./line-up.js";
import { muster } from "./muster.js";
import { options } from "./options.js";
import { ruleLink } from "./rule-link.js";
import { showScore } from "./score.js";
import { planSheet } from "./sheet.js";

const NEUTRAL = /** @type {const} */ ("neutral");
const FEW_BUTTONS = 3;

/** What is being asked, what it would come to, and the buttons that answer. */
export class Orders {
  element = h("section", { class: "orders", "aria-label": "Your decision" });

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  /** What is asked, in words. */
  get summary() {
    const said =
      "h2, .prompt > span, .sheet li > div > *, .forecast h3 > *, .outcomes li, :scope > .note";
    const parts = [...this.element.querySelectorAll(said)];
    return parts.map((it) => (it.ariaLabel ?? it.textContent).replace(/\.?$/, ".")).join(" ");
  }

  /** Press the button that has this shortcut, if there is one. @param {string} key */
  pressKey(key) {
    const button = this.element.querySelector(`[aria-keyshortcuts=${key}]`);
    if (button instanceof HTMLElement) button.click();
  }

  focus() {
    const button = this.element.querySelector("button:enabled:not(.rule)");
    if (button instanceof HTMLElement) button.focus();
  }

  wait() {
    for (const button of this.element.querySelectorAll("button")) button.disabled = true;
  }

  /** In place of a question, while a phase is played back. @param {Phase} phase */
  showPlaying({ side, title }) {
    this.element.dataset.side = side;
    fill(this.element, h("h2", {}, "Playing back"), h("p", { class: "prompt" }, title));
  }

  show() {
    this.element.dataset.side = this.table.session.standing.side ?? "";
    keepingFocus(this.element, () => fill(this.element, this.#contents()));
  }

  #contents() {
    const { draft, session } = this.table;
    const { decision, preview, view } = draft;
    const side = session.kit.components.sides[session.standing.side ?? ""];
    const confirm = () => this.table.hand.press([]);
    if (decision) return [h("h2", {}, `${side} to decide`), ...this.#asked(decision)];
    if (preview?.roll) {
      const roll = answer("Roll the die", confirm, { note: "no undo", primary: true, key: "e" });
      const buttons = h("div", { class: "buttons" }, roll, this.#cancel());
      // Good and bad are the roller's, and in the enemy's phase it may be the enemy who rolls.
      const isOwn = session.kit.phase(view.phase).side === session.side;
      const faces = preview.roll.faces.map((it) => (isOwn ? it : { ...it, tone: NEUTRAL }));
      return [h("h2", {}, "A roll comes next"), ...this.#odds({ ...preview.roll, faces }), buttons];
    }
    if (preview?.halt === "end") {
      return [
        h("h2", {}, "This order would end the game"),
        h("p", { class: "prompt", role: "alert" }, view.result?.verdict),
        h(
          "div",
          { class: "buttons" },
          answer("Go ahead", confirm, { halt: "end" }),
          this.#cancel(),
        ),
      ];
    }
    if (!view.result) return [h("h2", {}, `Waiting for ${side}`)];
    return [
      h("h2", {}, "The game is over"),
      h("p", { class: "prompt" }, h("span", {}, view.result.verdict)),
      h("button", { onclick: () => showScore(this.table) }, "Show the final score"),
    ];
  }

  /** @param {Decision} decision */
  #asked(decision) {
    const { table } = this;
    const { instead, preview } = table.draft;
    const { prompt } = decision;
    const opening = table.session.standing.view.decision;
    const [main, lesser] = this.#offMap(decision);
    const buttons = [...answers(table, decision, main), ...commands(table)];
    const reasons = decision.withheld.filter(
      ({ reason }) => !reason.includes(prompt) && !prompt.includes(reason),
    );
    const rivals = instead?.choices.map((it) => choiceRow(table, instead.draft, it)) ?? [];
    return [
      h("p", { class: "prompt" }, h("span", {}, prompt), " ", ruleLink(decision.rule)),
      lineUp(table, decision),
      decision.sheet && planSheet(table, decision.sheet),
      ...(decision.forecast ? this.#odds(decision.forecast) : []),
      ...options(table, decision, lesser),
      optionRow("Or instead", rivals),
      h("div", { class: "buttons" }, buttons, preview && this.#cancel()),
      ...(opening && isRoutine(opening) ? muster(table) : []),
      ...reasons.map(({ reason, rule }) => h("p", { class: "note" }, reason, " ", ruleLink(rule))),
      !preview && !lessonAt(table.session) && this.#aim(),
    ];
  }

  /** On the first turn, where to find what the game is about. */
  #aim() {
    const { session, library } = this.table;
    const isFirstTurn =
      session.standing.view.turn === (session.log[0] ?? session.standing.view).turn;
    const onclick = () => library.showVictory();
    return isFirstTurn && h("button", { class: "rule aim", onclick }, "How is this game won?");
  }

  /** @param {Forecast} forecast */
  #odds(forecast) {
    return [forecastCard(forecast), provenance(this.table.session.kit, forecast)];
  }

  /** The choices for the large buttons, and those for rows of small ones.
   * @param {Decision} decision @returns {[Choice[], Choice[]]} */
  #offMap(decision) {
    const { kit } = this.table.session;
    const buttons = decision.choices.filter(
      (choice) => verbOf(decision, choice).takes !== "unit" && !kit.hex(choice.target),
    );
    const isCrowded = decision.sheet || buttons.length > FEW_BUTTONS;
    const lesser = buttons.filter(({ target, halt }) => isCrowded && target && !halt);
    return [buttons.filter((choice) => !lesser.includes(choice)), lesser];
  }

  #cancel() {
    const label = this.table.draft.decision?.sheet ? "Clear" : "Cancel";
    return h(
      "button",
      { class: "cancel", title: "Esc", onclick: () => this.table.hand.cancel() },
      label,
    );
  }
}
