/** @import { LogEvent } from "../types.js" */
/** @import { Kit } from "../kit.js" */
/** @import { GameBoard } from "./board.js" */
import { fill, h } from "../dom.js";
import { die } from "../panels/forecast.js";

const MOVE_MS = 320;
const PAUSES_MS = /** @type {Record<string, number>} */ ({
  roll: 1300,
  loss: 500,
  move: 130,
  place: 160,
});
const GLIDE_MS = 350;

/** Acts out events on the board, one after another. A click skips to the end. */
export class Playback {
  element = h("div", { class: "playback", hidden: true });
  isRunning = false;
  #wake = () => {};

  /** @param {GameBoard} board @param {Kit} kit */
  constructor(board, kit) {
    this.board = board;
    this.kit = kit;
  }

  /** @param {LogEvent[]} events */
  async run(events) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    // A player's own few moves are under way at once, and hold nothing up.
    const quick = events.length <= 4 && events.every((event) => !event.die);
    this.isRunning = !quick;
    this.board.clear();
    for (const event of events) {
      if (!quick && !this.isRunning) break;
      if (!quick && event.text) {
        this.#caption(event);
        if (event.kind !== "move" && this.board.reveal(event.places)) await this.#pause(GLIDE_MS);
      }
      this.#enact(event);
      if (!quick && event.text) await this.#pause(PAUSES_MS[event.kind] ?? 60);
    }
    this.skip();
  }

  skip() {
    this.isRunning = false;
    this.element.hidden = true;
    this.#wake();
  }

  /** @param {LogEvent} event */
  #enact({ kind, units, places }) {
    this.board.pieces.update(units);
    if (kind === "move") for (const { id } of units) this.board.pieces.slide(id, places, MOVE_MS);
    else this.board.highlights.point(places);
  }

  /** @param {LogEvent} event */
  #caption(event) {
    this.element.hidden = false;
    fill(
      this.element,
      event.die ? die(event.die) : null,
      h("p", {}, h("small", {}, this.kit.phase(event.phase).title), event.text),
      h("button", { onpointerdown: () => this.skip(), onclick: () => this.skip() }, "Skip"),
    );
  }

  /** @param {number} milliseconds */
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, this.isRunning ? milliseconds : 0);
    });
  }
}
