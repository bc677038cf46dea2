/** @import { Session } from "../session.js" */
/** @import { GameTable } from "../table.js" */
/** @import { LessonPage } from "./types.js" */
import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { keepSeats } from "../online/memory.js";
import { ruleLink } from "../panels/rule-link.js";
import { Layer } from "./layer.js";

/** @param {Session} session */
export const lessonAt = ({ standing }) =>
  /** @type {{lesson?: LessonPage | null}} */ (/** @type {object} */ (standing)).lesson;

/** @param {string} game */
async function begin(game) {
  const seating = await ask("POST", `lessons/${game}`);
  keepSeats(seating);
  location.hash = `#/game/${seating.id}`;
}

/** A lesson is a game, so it is offered only where a game can be started. @param {HTMLElement} page */
export async function offerLessons(page) {
  const form = page.querySelector("form:not([hidden])");
  if (!form) return;
  /** @type {Record<string, string>} */
  const titles = await ask("GET", "lessons");
  const buttons = Object.entries(titles).map(([game, title]) => action(title, () => begin(game)));
  form.before(
    h(
      "section",
      { class: "lessons" },
      h("p", {}, "Ten-minute lessons:"),
      h("div", { class: "buttons" }, buttons),
    ),
  );
}

/** The step that the server awaits, above the decision that it is about. */
export class Lesson {
  element = h("section", { class: "lesson", "aria-label": "Lesson", "aria-live": "polite" });
  #number = 0;

  /** @param {GameTable} table */
  constructor(table) {
    this.session = table.session;
    this.layer = new Layer(table.board, "above");
    this.element.hidden = true;
  }

  show() {
    const { session } = this;
    const { seat, view } = session.standing;
    const lesson = lessonAt(session);
    if (!lesson || !seat) return this.#hide();
    // The computer may still be answering the last step.
    const isReady = view.decision || view.result || !lesson.task;
    if (lesson.number === this.#number || !isReady) return;
    this.#number = lesson.number;
    const game = session.kit.components.scenario.split("/")[0];
    const leave = async () => {
      await session.change("lesson", {}, session.chair, "DELETE");
      this.#hide();
    };
    const buttons = lesson.task
      ? [
          action("Do it for me", () => session.order(lesson.actions)),
          action("Leave the lesson", leave, "quiet"),
        ]
      : [
          h("a", { class: "button primary", href: "#/" }, "Start a real game"),
          action("Play on here", leave),
          action("Again", () => begin(game), "quiet"),
        ];
    fill(
      this.element,
      h("small", {}, `Lesson, step ${lesson.number} of ${lesson.of}`),
      h("h2", {}, lesson.title),
      h("p", {}, lesson.text, " ", ruleLink(lesson.rule)),
      lesson.task !== "" && h("p", { class: "task" }, lesson.task),
      h("div", { class: "buttons" }, buttons),
    ).hidden = false;
    this.layer.ring(lesson.hexes);
  }

  #hide() {
    this.element.hidden = true;
    this.layer.draw();
  }
}
