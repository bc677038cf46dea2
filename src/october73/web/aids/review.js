/** @import { Session } from "../session.js" */
/** @import { PastPhase, PhaseRecord } from "./types.js" */
import { ask, send } from "../api.js";
import { GameBoard } from "../board/board.js";
import { fill, groupBy, h } from "../dom.js";
import { editPosition } from "../editor/new-scenario.js";
import { action } from "../online/dialog.js";
import { keepSeats } from "../online/memory.js";
import { forecastCard } from "../panels/forecast.js";
import { complain } from "../panels/toast.js";
import { Layer } from "./layer.js";

const [STEP_MS, ROLL_MS] = [350, 1500];

/** Playing from the start of a phase, by its number, or else still at the latest moment.
 * @param {Session} session */
export async function openReview(session, from = Number.POSITIVE_INFINITY) {
  const review = new Review(session, await session.chair.ask("GET", "phases"));
  const start = review.moments.findIndex(({ phase }) => phase.number >= from);
  if (start >= 0) review.slider.valueAsNumber = start;
  review.open();
  if (start >= 0) review.togglePlaying();
}

/** The whole game on a board of its own, so that looking back can never give an order. */
class Review {
  /** @type {Map<number, Promise<PhaseRecord>>} */
  #records = new Map();
  #heading = h("h2");
  #told = h("div", { class: "told", role: "status" });
  #card = h("div", { class: "roll" });
  #score = h("small");
  #play = h("button", { onclick: () => this.togglePlaying() }, "Play");
  /** It stands for one run of play, which stops once it is replaced. @type {object | null} */
  #run = null;

  /** @param {Session} session @param {PastPhase[]} phases */
  constructor(session, phases) {
    this.session = session;
    this.board = new GameBoard(session.kit);
    this.layer = new Layer(this.board, "above");
    /** Each phase's start, and then the position after each of its events. */
    this.moments = phases.flatMap((phase) =>
      Array.from({ length: phase.events + 1 }, (_, played) => ({ phase, played })),
    );
    const last = this.moments.length - 1;
    this.slider = h("input", {
      type: "range",
      max: last,
      value: last,
      autofocus: true,
      "aria-label": "Moment of the game",
      oninput: () => this.#show().catch(complain),
    });
  }

  get #moment() {
    return this.moments[this.slider.valueAsNumber];
  }

  open() {
    const { session, board, slider } = this;
    const step = (
      /** @type {string} */ sign,
      /** @type {string} */ title,
      /** @type {() => number} */ target,
    ) => {
      const onclick = () => {
        slider.valueAsNumber = target();
        this.#show().catch(complain);
      };
      return h("button", { title, "aria-label": title, onclick }, sign);
    };
    const starts = this.moments.flatMap(({ played }, i) => (played ? [] : i));
    const now = () => slider.valueAsNumber;
    const controls = h(
      "div",
      { class: "scrubber" },
      this.#play,
      step("«", "Earlier phase", () => starts.findLast((i) => i < now()) ?? 0),
      step("‹", "Earlier event", () => now() - 1),
      h("div", { class: "timeline" }, slider, this.#turnMarks()),
      step("›", "Later event", () => now() + 1),
      step("»", "Later phase", () => starts.find((i) => i > now()) ?? this.moments.length),
    );
    const buttons = h(
      "div",
      { class: "buttons" },
      session.server.host && action("Try it on a side board", () => this.#tryOut()),
      session.server.host &&
        action("Make a scenario of it", async () => editPosition(await this.#file())),
      action("Save it to a file", () => this.#download()),
      action("Back to the game", () => dialog.close(), "primary"),
    );
    /** @type {HTMLDialogElement} */
    const dialog = h(
      "dialog",
      { class: "review", "aria-label": "Review", onclose: () => dialog.remove() },
      h("div", { class: "stage" }, board, this.#card),
      h("footer", {}, h("div", {}, this.#heading, this.#told, this.#score), buttons, controls),
    );
    document.body.append(dialog);
    dialog.showModal();
    addEventListener("hashchange", () => dialog.close(), { once: true });
    board.openOn(session.standing.view.units);
    this.#show().catch(complain);
  }

  async togglePlaying() {
    const run = this.#run ? null : {};
    const { slider, moments } = this;
    const isAtEnd = () => slider.valueAsNumber === moments.length - 1;
    this.#run = run;
    this.#play.textContent = run ? "Pause" : "Play";
    if (run && isAtEnd()) slider.valueAsNumber = 0;
    while (run && run === this.#run && slider.isConnected) {
      await this.#show().catch(complain);
      await new Promise((go) => setTimeout(go, this.#card.hasChildNodes() ? ROLL_MS : STEP_MS));
      if (run !== this.#run) return;
      if (isAtEnd()) this.togglePlaying();
      else slider.stepUp();
    }
  }

  /** Each turn's number, under the stretch of the slider that it takes up. */
  #turnMarks() {
    const marks = [...groupBy(this.moments, ({ phase }) => phase.turn)].map(([turn, moments]) => {
      const mark = h("span", {}, turn);
      mark.style.flexGrow = `${moments.length}`;
      return mark;
    });
    return h("div", { class: "turns", "aria-hidden": "true" }, marks);
  }

  async #show() {
    const { session, board } = this;
    const moment = this.#moment;
    const { number, turn, phase } = moment.phase;
    const title = `Turn ${turn}, ${session.kit.phase(phase).title}`;
    this.slider.ariaValueText = `${title}, after ${moment.played} events`;
    fill(this.#heading, title, h("small", {}, session.kit.components.dates[turn - 1]));
    const record = await this.#record(number);
    if (moment !== this.#moment) return;

    const events = record.events.slice(0, moment.played);
    const changes = [...record.units, ...events.flatMap((event) => event.units)];
    const units = [...new Map(changes.map((unit) => [unit.id, unit])).values()];
    board.show({ ...session.standing.view, decision: null, markers: record.markers, units });
    const { sides } = session.kit.components;
    const points = Object.entries(record.points).map(([side, total]) => `${sides[side]} ${total}`);
    fill(this.#score, `The score as the phase began: ${points.join(", ")}`);
    const last = events.at(-1);
    const [places, isMove] = [last?.places ?? [], last?.kind === "move"];
    const ringed = isMove ? places.slice(-1) : places;
    this.layer.ring(ringed);
    board.reveal(ringed);
    if (isMove) this.layer.trace(places);
    fill(this.#told, last ? last.text || "Counters are made ready." : "The phase begins.");
    fill(this.#card, last?.forecast && forecastCard(last.forecast, last.die));
  }

  /** @param {number} number @returns {Promise<PhaseRecord>} */
  #record(number) {
    const record = this.#records.get(number) ?? this.session.chair.ask("GET", `phases/${number}`);
    this.#records.set(number, record);
    record.catch(() => this.#records.delete(number));
    return record;
  }

  async #file() {
    const { id, token } = this.session.chair;
    const { phase, played } = this.#moment;
    const path = `games/${id}/phases/${phase.number}/file?events=${played}`;
    return (await send("GET", path, { token })).blob();
  }

  async #tryOut() {
    const seating = await ask("POST", "imports", { body: await this.#file() });
    keepSeats(seating);
    location.hash = `#/game/${seating.id}`;
  }

  async #download() {
    const { turn, phase } = this.#moment.phase;
    const href = URL.createObjectURL(await this.#file());
    h("a", { href, download: `turn-${turn}-${phase}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
