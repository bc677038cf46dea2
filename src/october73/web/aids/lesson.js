/** @import { Session } from "../session.js" */
/** @import { GameTable } from "../table.js" */
/** @import { LessonPage } from "./types.js" */
import { ask, send } from "../api.js";
import { svg } from "../art/svg.js";
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { keepSeats, remember } from "../online/memory.js";
import { ruleLink } from "../panels/rule-link.js";
import { Layer } from "./layer.js";

const CLOSE_SCALE = 0.8;

/** @param {Session} session */
export const lessonAt = ({ standing }) =>
  /** @type {{lesson?: LessonPage | null}} */ (/** @type {object} */ (standing)).lesson;

/** @param {string} game */
export async function beginLesson(game, part = 0) {
  const seating = await ask("POST", `lessons/${game}?part=${part}`);
  keepSeats(seating);
  location.hash = `#/game/${seating.id}`;
}

/** The step that the server awaits, above the decision that it is about. */
export class Lesson {
  element = h("section", { class: "lesson", "aria-label": "Lesson", "aria-live": "polite" });
  #number = 0;
  #hasZoomed = false;

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    this.session = table.session;
    this.layer = new Layer(table.board, "above");
    this.element.hidden = true;
  }

  show() {
    const lesson = lessonAt(this.session);
    if (!lesson || !this.session.standing.seat) return this.#hide();
    // Once an attack is taking shape, its odds need the room.
    const { decision, steps } = this.table.draft;
    const isAttacking = steps.length > 0 && Boolean(decision?.forecast) && !decision?.sheet;
    this.element.classList.toggle("brief", isAttacking);
    if (lesson.number === this.#number) return;
    this.#number = lesson.number;
    const { number, of, title, text, rule, task, hexes } = lesson;
    fill(
      this.element,
      h(
        "small",
        {},
        `Lesson, step ${number} of ${of}`,
        h("progress", { value: number, max: of, "aria-hidden": "true" }),
      ),
      h("h2", {}, title),
      h("p", {}, text, " ", ruleLink(rule)),
      task !== "" && h("p", { class: "task" }, task),
      h("div", { class: "buttons" }, this.#buttons(lesson)),
    ).hidden = false;
    this.#pointOut(hexes);
  }

  /** A newcomer cannot yet find a hex by its small print. @param {string[]} hexes */
  #pointOut(hexes) {
    const { layer, session } = this;
    layer.ring(hexes);
    for (const hex of hexes) {
      const { x, y } = layer.board.layout.centre(hex);
      layer.element.append(svg("text", { x, y: y - 42, class: "tag" }, session.kit.number(hex)));
    }
    layer.frame(hexes, 0, this.#hasZoomed ? undefined : CLOSE_SCALE);
    this.#hasZoomed ||= hexes.length > 0;
  }

  /** @param {LessonPage} lesson */
  #buttons({ task, actions, part, next }) {
    const { session } = this;
    const [game] = session.kit.components.scenario.split("/");
    const leave = async () => {
      await session.change("lesson", {}, session.chair, "DELETE");
      this.#hide();
    };
    const discard = () => {
      session.disconnect();
      return send("DELETE", `games/${session.chair.id}`);
    };
    const goOn = () => beginLesson(game, part + 1).then(discard);
    const graduate = async () => {
      await discard();
      remember("next game", { scenario: session.kit.components.scenario });
      location.hash = "#/";
    };
    const quit = action("Leave the lesson", leave, "quiet");
    if (task) return [action("Do it for me", () => session.order(actions)), quit];
    if (next) return [action(`Next: ${next}`, goOn, "primary"), quit];
    return [action("Start a real game", graduate, "primary"), action("Play on here", leave)];
  }

  #hide() {
    this.element.hidden = true;
    this.layer.draw();
  }
}
