/** @import { Meaning } from "./gestures.js" */
/** @import { Session } from "./session.js" */
import { GameBoard } from "./board/board.js";
import { Playback } from "./board/playback.js";
import { fill, h } from "./dom.js";
import { Draft } from "./draft.js";
import { pointAt } from "./gestures.js";
import { Boxes } from "./panels/boxes.js";
import { Header } from "./panels/header.js";
import { Inspector } from "./panels/inspector.js";
import { Library } from "./panels/library.js";
import { Log } from "./panels/log.js";
import { Menu } from "./panels/menu.js";
import { Orders } from "./panels/orders.js";
import { showScore } from "./panels/score.js";
import { complain, dismiss } from "./panels/toast.js";

/** The game screen. It turns the player's gestures into drafts and orders, and shows the result. */
export class GameTable extends HTMLElement {
  #listeners = new AbortController();
  #busy = false;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.draft = new Draft(session);
    this.board = new GameBoard(session.kit);
    this.playback = new Playback(this.board, session.kit);
    this.header = new Header(this);
    this.orders = new Orders(this);
    this.boxes = new Boxes(this);
    this.inspector = new Inspector(this);
    this.log = new Log(this);
    this.menu = new Menu(this);
    this.library = new Library(session);
  }

  connectedCallback() {
    const { board, header, inspector, menu, orders, boxes, log, library, playback } = this;
    const map = h("main", {}, board, inspector.element, playback.element, menu.element);
    const side = h("aside", {}, orders.element, boxes.element, log.element);
    fill(this, header.element, map, side, library.element);

    board.onpick = (hex) => this.point(hex, hex ? this.#unitsIn(hex) : []);
    board.onhover = (hex) => inspector.hover(hex);
    const { signal } = this.#listeners;
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("rule", (event) => library.open(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
    this.#show();
    board.openOn(this.draft.view.units.filter(({ side }) => side === this.session.standing.seat));
    this.#act(() => this.#nextDecision());
  }

  disconnectedCallback() {
    this.#listeners.abort();
    this.playback.skip();
  }

  /** @param {string | null} hex @param {string[]} units */
  point(hex, units) {
    if (this.playback.isRunning) return this.playback.skip();
    if (hex) this.inspector.pin(hex);
    if (!hex && !units.length) return this.cancel();
    this.#act(async () => {
      // While a roll waits to be confirmed, a click elsewhere chooses again.
      const draft = this.draft.decision ? this.draft : new Draft(this.session);
      await this.#follow(await pointAt(draft, hex, units), hex);
    });
  }

  /** A choice from a menu or a sheet. @param {string[]} actions */
  choose(actions) {
    this.#act(async () => this.#follow(await this.draft.plus(actions)));
  }

  /** A button, which has said beforehand if it cannot be undone. @param {string[]} actions */
  press(actions) {
    this.#act(async () => {
      const draft = actions.length ? await this.draft.plus(actions) : this.draft;
      await (draft.isOpen ? this.#follow(draft) : this.#commit(draft));
    });
  }

  /** @param {string[]} steps */
  strikeOut(steps) {
    this.#act(async () => this.#follow(await this.draft.minus(steps)));
  }

  cancel() {
    this.#act(() => this.#follow(new Draft(this.session)));
  }

  undo() {
    if (this.draft.steps.length && !new Draft(this.session).isOpen) return this.cancel();
    if (!this.session.canUndo) return;
    this.#act(async () => {
      await this.session.undo();
      await this.#nextDecision();
    });
  }

  /** @param {Meaning} meaning @param {string | null} [hex] */
  async #follow(meaning, hex = null) {
    if (Array.isArray(meaning)) return this.menu.open(meaning, hex);
    if (!meaning) return;
    if (meaning.steps.length && !meaning.isOpen && !meaning.preview?.roll) {
      return this.#commit(meaning);
    }
    this.draft = meaning;
    this.#show();
  }

  /** @param {Draft} draft */
  async #commit(draft) {
    const { version } = this.session.standing;
    try {
      const events = await this.session.order(draft.steps);
      this.orders.wait();
      await this.playback.run(events);
    } finally {
      if (this.session.standing.version !== version) await this.#nextDecision();
    }
  }

  async #nextDecision() {
    this.draft = await new Draft(this.session).proposed();
    this.#show();
    const { decision, view } = this.draft;
    if (decision) this.board.bringIntoView(decision);
    if (view.result && this.isConnected) showScore(this.session);
  }

  /** One thing at a time, so that a double click never answers the next question too.
   * @param {() => Promise<unknown>} task */
  async #act(task) {
    if (this.#busy) return;
    this.#busy = true;
    this.setAttribute("aria-busy", "true");
    this.menu.close();
    dismiss();
    try {
      await task();
    } catch (error) {
      complain(error);
    } finally {
      this.#busy = false;
      this.setAttribute("aria-busy", "false");
    }
  }

  #show() {
    this.board.show(this.draft.view);
    for (const panel of [this.header, this.orders, this.boxes, this.inspector, this.log]) {
      panel.show();
    }
  }

  /** @param {string} hex */
  #unitsIn(hex) {
    return this.draft.view.units.filter((unit) => unit.hex === hex).map((unit) => unit.id);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const typing = event.target instanceof HTMLInputElement;
    if (typing || event.altKey || document.querySelector("dialog[open]:modal")) return;
    const control = event.ctrlKey || event.metaKey;
    const command = {
      Escape: () => (this.playback.isRunning ? this.playback.skip() : this.cancel()),
      "Control+z": () => this.undo(),
      u: () => this.undo(),
      f: () => this.board.camera.fit(),
      h: () => this.board.classList.toggle("bare"),
      "+": () => this.board.camera.zoom(1.3),
      "=": () => this.board.camera.zoom(1.3),
      "-": () => this.board.camera.zoom(1 / 1.3),
    }[control ? `Control+${event.key}` : event.key];
    if (command) event.preventDefault();
    command?.();
  }
}

customElements.define("game-table", GameTable);
