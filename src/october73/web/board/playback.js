/** @import { LogEvent } from "../types.js" */
/** @import { Kit } from "../kit.js" */
/** @import { GameBoard } from "./board.js" */
import { fill, h } from "../dom.js";
import { recall, remember } from "../online/memory.js";
import { die } from "../panels/forecast.js";

const MOVE_MS = 320;
const PAUSES_MS = /** @type {Record<string, number>} */ ({
  roll: 1300,
  loss: 500,
  move: 130,
  place: 160,
});
const FEW_EVENTS = 6;
const GLIDE_MS = 350;
const SPEEDS = [1, 2, 4, 0.5];

const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Acts out events on the board, one after another. A click on the map skips to the end. */
export class Playback {
  isRunning = false;
  /** As each event is shown, with the number still to come. @type {(event: LogEvent, left: number) => void} */
  onplay = () => {};
  #isPaused = false;
  #wake = () => {};
  /** @type {{speed: number, follows: boolean, isOn?: boolean}} */
  #habits = recall("playback") ?? { speed: 1, follows: true };
  #caption = h("div", { class: "caption" });
  #pause = h("button", { title: "P", onclick: () => this.togglePause() });
  #speed = h("button", { title: "Change the speed", onclick: () => this.#changeSpeed() });
  #follow = h(
    "button",
    { title: "Let the camera follow", onclick: () => this.#toggleFollowing() },
    "Follow",
  );
  #progress = h("progress", { "aria-label": "Played so far" });
  element = h(
    "section",
    { class: "playback", "aria-label": "Playback", hidden: true },
    this.#caption,
    h(
      "div",
      { class: "controls" },
      this.#pause,
      h("button", { title: "Next event (.)", onclick: () => this.step() }, "Step"),
      this.#speed,
      this.#follow,
      this.#progress,
      h("button", { title: "Esc", onclick: () => this.skip() }, "Skip"),
    ),
  );

  /** @param {GameBoard} board @param {Kit} kit */
  constructor(board, kit) {
    this.board = board;
    this.kit = kit;
  }

  get isOn() {
    return this.#habits.isOn ?? !wantsStillness();
  }

  toggle() {
    this.#adopt({ isOn: !this.isOn });
  }

  /** @param {LogEvent[]} events @param {string | null} side the one that has just given an order */
  async run(events, side) {
    if (!this.isOn) return;
    // A player's own moves, or a few others, are under way at once and hold nothing up.
    const others = events.filter(({ kind, units }) => kind !== "move" || units[0]?.side !== side);
    const isQuick = others.length <= FEW_EVENTS && others.every((event) => !event.die);
    this.isRunning = !isQuick;
    if (!isQuick) this.board.clear();
    for (const [i, event] of events.entries()) {
      if (isQuick || !event.text) this.#enact(event);
      else if (this.isRunning) {
        this.onplay(event, events.length - i - 1);
        await this.#play(event, (i + 1) / events.length);
      } else break;
    }
    this.skip();
  }

  skip() {
    this.isRunning = this.#isPaused = false;
    this.element.hidden = true;
    this.#wake();
  }

  togglePause() {
    this.#isPaused = this.isRunning && !this.#isPaused;
    this.#showControls();
    if (!this.#isPaused) this.#wake();
  }

  step() {
    this.#isPaused = this.isRunning;
    this.#wake();
  }

  /** @param {LogEvent} event @param {number} progress */
  async #play(event, progress) {
    const { title } = this.kit.phase(event.phase);
    fill(
      this.#caption,
      event.die ? die(event.die) : null,
      h("p", {}, h("small", {}, title), event.text),
    );
    this.#progress.value = progress;
    this.#showControls();
    this.element.hidden = false;
    if (this.#goTo(event) && !this.#isPaused) await new Promise((go) => setTimeout(go, GLIDE_MS));
    this.#enact(event);
    if (this.isRunning) await this.#linger((PAUSES_MS[event.kind] ?? 60) / this.#habits.speed);
  }

  /** Moves run together, so the camera goes after one only to the other map. @param {LogEvent} event */
  #goTo({ kind, places, units }) {
    const isHere = kind === "move" && units[0]?.map === this.board.fronts.current;
    return this.#habits.follows && (!isHere || this.#isPaused) && this.board.reveal(places);
  }

  /** @param {LogEvent} event */
  #enact({ kind, units, places }) {
    const { pieces, highlights } = this.board;
    pieces.update(units);
    if (kind !== "move") highlights.point(places);
    else if (wantsStillness()) highlights.point(places.slice(-1), places);
    else for (const { id } of units) pieces.slide(id, places, MOVE_MS / this.#habits.speed);
  }

  /** @param {number} milliseconds */
  #linger(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(() => this.#isPaused || resolve(null), milliseconds);
    });
  }

  #changeSpeed() {
    this.#adopt({ speed: SPEEDS[(SPEEDS.indexOf(this.#habits.speed) + 1) % SPEEDS.length] });
  }

  #toggleFollowing() {
    this.#adopt({ follows: !this.#habits.follows });
  }

  /** @param {{speed?: number, follows?: boolean, isOn?: boolean}} change */
  #adopt(change) {
    remember("playback", Object.assign(this.#habits, change));
    this.#showControls();
  }

  #showControls() {
    this.#pause.textContent = this.#isPaused ? "Play" : "Pause";
    this.#speed.textContent = `Speed ×${this.#habits.speed}`;
    this.#follow.ariaPressed = `${this.#habits.follows}`;
  }
}
