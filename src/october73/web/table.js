/** @import { Meaning } from "./gestures.js" */
/** @import { Session } from "./session.js" */
import { Aids } from "./aids/aids.js";
import { GameBoard } from "./board/board.js";
import { Foresight } from "./board/foresight.js";
import { Playback } from "./board/playback.js";
import { fill, h } from "./dom.js";
import { Draft } from "./draft.js";
import { Edits } from "./edits.js";
import { pointAt } from "./gestures.js";
import { obeyKey } from "./keys.js";
import { Ledger } from "./ledger.js";
import { Errands, March, Stage } from "./march.js";
import { Chat } from "./online/chat.js";
import { Company } from "./online/company.js";
import { passTheScreen } from "./online/curtain.js";
import { Digest } from "./online/digest.js";
import { hasLinksToSend, showPlayers } from "./online/players.js";
import { Announcer } from "./panels/announcer.js";
import { Boxes } from "./panels/boxes.js";
import { Header } from "./panels/header.js";
import { Inspector } from "./panels/inspector.js";
import { Library } from "./panels/library.js";
import { Log } from "./panels/log.js";
import { Menu } from "./panels/menu.js";
import { Orders } from "./panels/orders.js";
import { showScore } from "./panels/score.js";
import { complain, dismiss, offer } from "./panels/toast.js";
import { Tracks } from "./panels/tracks.js";
import { RollCall } from "./roll-call.js";

/** The game screen. It turns the player's gestures into drafts and orders, and shows the result. */
export class GameTable extends HTMLElement {
  #listeners = new AbortController();
  #busy = false;
  #hasOrdered = false;
  #hasEnded = false;
  #grabbing = Promise.resolve();

  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.draft = new Draft(session);
    this.ledger = new Ledger(session);
    this.edits = new Edits(session);
    this.errands = new Errands(session);
    this.rollCall = new RollCall(this);
    this.announcer = new Announcer(this);
    this.board = new GameBoard(session.kit);
    this.playback = new Playback(this.board, session.kit);
    this.foresight = new Foresight(this.board);
    this.header = new Header(this);
    this.orders = new Orders(this);
    this.boxes = new Boxes(this);
    this.tracks = new Tracks(this);
    this.inspector = new Inspector(this);
    this.log = new Log(this);
    this.menu = new Menu(this);
    this.library = new Library(session);
    this.company = new Company(session);
    this.chat = new Chat(session);
    this.digest = new Digest(this);
    this.aids = new Aids(this);
  }

  connectedCallback() {
    const { board, header, inspector, menu, orders, boxes, log, library, playback } = this;
    const { session, company, chat, digest, aids } = this;
    const overlays = [aids, inspector, digest, playback, menu, this.announcer].map(
      (panel) => panel.element,
    );
    const panels = [aids.lesson, orders, company, boxes, this.tracks, log, chat].map(
      (panel) => panel.element,
    );
    const [map, side] = [h("main", {}, board, overlays), h("aside", {}, panels)];
    fill(this, header.element, map, side, library.element);

    board.onpick = (hex, tentative) => this.point(hex, hex ? this.#unitsIn(hex) : [], tentative);
    board.onpress = (hex) => this.#anticipate(hex);
    board.ongrab = (hex) => this.#grab(hex);
    board.onletgo = (hex) => this.#grabbing.then(() => this.#drop(hex));
    board.onhover = (hex) => {
      inspector.hover(hex);
      this.announcer.point(hex);
      const { draft, foresight } = this;
      if (hex && draft instanceof March) foresight.of((isWanted) => draft.toward(hex, isWanted));
      else foresight.clear();
    };
    const { signal } = this.#listeners;
    addEventListener("keydown", (event) => obeyKey(this, event), { signal });
    addEventListener("rule", (event) => library.open(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
    document.addEventListener("visibilitychange", () => this.#onReturn(), { signal });
    session.onnews = () => this.#onNews();
    session.connect();
    this.#act(() => this.#arrive());
  }

  disconnectedCallback() {
    this.#listeners.abort();
    this.session.disconnect();
    this.playback.skip();
  }

  /** @param {string | null} hex @param {string[]} units
   * @param {boolean} [tentative] whether an order would need a second tap */
  point(hex, units, tentative = false) {
    if (this.playback.isRunning) return this.playback.skip();
    if (hex) this.inspector.pin(hex);
    if (!hex && !units.length) return this.draft.decision?.sheet ? undefined : this.cancel();
    this.#act(async () => {
      // While a roll waits to be confirmed, a click elsewhere chooses again.
      const draft = this.draft.decision ? this.draft : new Draft(this.session);
      const meaning = await pointAt(draft, hex, units).catch((refusal) => {
        complain(refusal);
        if (!draft.preview) this.#offerWithdrawal(units);
        return null;
      });
      if (tentative && meaning instanceof Draft && meaning.isOrder) {
        this.board.say("Tap again to confirm.");
      } else await this.#follow(meaning, hex);
    });
  }

  /** @param {string[]} units */
  #offerWithdrawal(units) {
    const withdraw = () => this.#act(() => this.ledger.withdraw(units));
    if (this.ledger.canWithdraw(units)) offer("Take back that order", withdraw);
  }

  /** Begin afresh with these counters, but give no order. @param {string | null} hex @param {string[]} units */
  select(hex, units) {
    return this.#act(async () => {
      const blank = new Draft(this.session);
      const meaning = await pointAt(blank, hex, units);
      await this.#follow(blank);
      if (!(meaning instanceof Draft && meaning.isOrder)) await this.#follow(meaning, hex);
    });
  }

  /** Go on to another draft. @param {() => Promise<Meaning>} next */
  follow(next) {
    this.#act(async () => this.#follow(await next()));
  }

  /** A choice from a menu or a sheet. @param {string[]} actions */
  choose(actions, draft = this.draft) {
    this.follow(() => draft.plus(actions));
  }

  /** A button, which has said beforehand if it cannot be undone. @param {string[]} actions */
  press(actions) {
    this.#act(async () => {
      const draft = actions.length ? await this.draft.plus(actions) : this.draft;
      const pressed = this.draft.decision?.choices.find(({ action }) => action === actions[0]);
      const endsUnannounced = pressed && !pressed.halt && draft.preview?.halt === "end";
      await (draft.isOpen || endsUnannounced ? this.#follow(draft) : this.#commit(draft));
    });
  }

  /** @param {string[]} steps */
  strikeOut(steps) {
    this.follow(() => this.draft.minus(steps));
  }

  /** Begin afresh with these steps, for the player to change or finish. @param {string[]} steps */
  takeUp(steps) {
    this.follow(() => new Draft(this.session).of(steps));
  }

  cancel() {
    this.follow(async () => new Draft(this.session));
  }

  get canUndo() {
    return this.session.canUndo || Boolean(this.edits.version(-1));
  }

  get canRedo() {
    return this.ledger.canRedo || Boolean(this.edits.version(1));
  }

  undo() {
    if (this.edits.version(-1)) this.#turnEdits(-1);
    else if (this.draft.preview && !new Draft(this.session).isOpen) this.cancel();
    else this.#act(() => this.ledger.undo());
  }

  redo() {
    if (this.edits.version(1)) this.#turnEdits(1);
    else this.#act(() => this.ledger.redo());
  }

  /** @param {number} offset */
  #turnEdits(offset) {
    this.follow(() => {
      this.edits.turn(offset);
      return this.draft.of(this.edits.version() ?? []);
    });
  }

  /** Fetch a click's previews while the button is still down. @param {string | null} hex */
  #anticipate(hex) {
    const units = hex ? this.#unitsIn(hex) : [];
    const isReady = this.rollCall.ready.some(({ id }) => units.includes(id));
    if (isReady && !this.#busy && !this.draft.preview)
      pointAt(this.draft, hex, units).catch(() => {});
  }

  /** @param {string} hex @returns {boolean} whether there is anything to drag */
  #grab(hex) {
    const { preview, decision, canGoOn } = this.draft;
    const units = this.#unitsIn(hex).filter(
      (id) => this.session.kit.counter(id).side === this.session.side,
    );
    if (this.#busy || !decision || decision.sheet) return false;
    const isChosen = units.some((id) => decision.chosen.includes(id));
    if (preview && isChosen) return true;
    const isReady =
      (isChosen && canGoOn) || this.rollCall.ready.some(({ id }) => units.includes(id));
    if (isReady) this.#grabbing = this.select(hex, units);
    return isReady;
  }

  /** @param {string | null} hex */
  #drop(hex) {
    const { preview, decision } = this.draft;
    const isLit = decision?.choices.some(({ target }) => target === hex);
    if (preview && isLit) this.point(hex, []);
  }

  /** @param {Meaning} meaning @param {string | null} [hex] */
  async #follow(meaning, hex = null) {
    if (!meaning) return;
    if (!(meaning instanceof Draft)) return this.menu.open(meaning, hex);
    if (meaning.isOrder) return this.#commit(meaning);
    this.#adopt(meaning);
  }

  /** @param {Draft} draft */
  #adopt(draft) {
    this.draft = draft;
    if (draft.decision?.sheet) this.edits.note(draft.steps);
    this.#show();
  }

  /** @param {Draft} draft */
  async #commit(draft) {
    this.#hasOrdered = true;
    await this.ledger.order(draft.steps);
    if (draft instanceof Stage) this.errands.note(draft);
    this.edits.forget();
    this.digest.close();
  }

  async #arrive() {
    const { session, board } = this;
    const { seat, view } = session.standing;
    if (session.isNextChoicePrivate) await this.#curtain(session.nextSide);
    this.digest.open();
    const front = seat?.split("/")[1];
    const own = view.units.filter((it) => it.side === session.side && (!front || it.map === front));
    board.openOn(own);
    this.#show();
    await this.#nextDecision();
    if (seat && hasLinksToSend(session)) await showPlayers(session);
  }

  #onNews() {
    if (!this.isConnected) return;
    this.company.show();
    this.chat.show();
    this.header.showTitle();
    if (this.session.isBehind) this.#act(async () => {}, { quietly: true });
    this.#showBusy();
  }

  #onReturn() {
    if (document.hidden) return;
    this.digest.open();
    this.digest.markSeen();
  }

  /** Play back what has happened, then ask whichever seat at this screen has to decide. */
  async #catchUp() {
    const { session } = this;
    while (session.isBehind && this.isConnected) {
      const { decision } = session.standing.view;
      const events = session.advance();
      // An ally's or a sealed opponent's progress should not undo a half-made choice.
      const isSame = JSON.stringify(decision) === JSON.stringify(session.standing.view.decision);
      const steps = decision && isSame && !this.#hasOrdered ? this.draft.steps : [];
      this.#hasOrdered = false;
      this.menu.close();
      this.orders.wait();
      if (!document.hidden) await this.playback.run(events);
      const isAlone = decision?.sealed && session.nextSide === session.side;
      if (session.isNextChoicePrivate && !isAlone) await this.#curtain(session.nextSide);
      session.changeChairs();
      await this.#nextDecision(steps);
    }
  }

  /** @param {string | null} side */
  async #curtain(side) {
    this.setAttribute("aria-busy", "false");
    this.classList.add("curtained");
    await passTheScreen(this.session.kit.components.sides[side ?? ""]);
    this.setAttribute("aria-busy", "true");
  }

  /** @param {string[]} [steps] of a draft to take up again, if they still fit */
  async #nextDecision(steps = []) {
    const fresh = new Draft(this.session);
    const kept = steps.length ? steps : this.edits.version();
    this.#adopt(await (kept ? fresh.of(kept) : fresh.proposed()).catch(() => fresh));
    this.classList.remove("curtained");
    const { decision, view } = this.draft;
    if (decision) this.board.bringIntoView(decision);
    if (view.result && this.isConnected && !this.#hasEnded) showScore(this.session);
    this.#hasEnded = Boolean(view.result);
  }

  /** One thing at a time, so that a double click never answers the next question too.
   * @param {() => Promise<unknown>} task */
  async #act(task, { quietly = false } = {}) {
    if (this.#busy) return;
    this.#busy = true;
    this.#showBusy();
    if (!quietly) {
      this.menu.close();
      dismiss();
    }
    await task().catch(complain);
    await this.#catchUp().catch(complain);
    this.#busy = false;
    this.#showBusy();
  }

  #showBusy() {
    if (this.classList.contains("curtained")) return;
    const { thinking, view } = this.session.latest;
    this.setAttribute("aria-busy", `${this.#busy || Boolean(thinking && !view.decision)}`);
  }

  #show() {
    this.foresight.clear();
    this.board.show(this.draft.view);
    const { header, orders, company, boxes, inspector, log, chat } = this;
    for (const panel of [header, orders, company, boxes, inspector, log, chat]) panel.show();
    this.tracks.show();
    this.announcer.show();
    this.digest.markSeen();
    this.aids.show();
  }

  /** @param {string} hex */
  #unitsIn(hex) {
    return this.draft.view.units.filter((unit) => unit.hex === hex).map((unit) => unit.id);
  }
}

customElements.define("game-table", GameTable);
