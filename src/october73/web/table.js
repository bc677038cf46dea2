/** @import { Session } from "./session.js" */
/** @import { LogEvent } from "./types.js" */
import { Aids } from "./aids/aids.js";
import { GameBoard } from "./board/board.js";
import { Foresight } from "./board/foresight.js";
import { Playback } from "./board/playback.js";
import { fill, h } from "./dom.js";
import { Draft } from "./draft.js";
import { Edits } from "./edits.js";
import { Hand } from "./hand.js";
import { obeyKey } from "./keys.js";
import { Ledger } from "./ledger.js";
import { Errands, Stage } from "./march.js";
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
import { Outcome } from "./panels/outcome.js";
import { showScore } from "./panels/score.js";
import { complain, dismiss } from "./panels/toast.js";
import { Tracks } from "./panels/tracks.js";
import { RollCall } from "./roll-call.js";

/** The game screen. It lays out the panels, and keeps them up with the draft and the news. */
export class GameTable extends HTMLElement {
  isBusy = false;
  #listeners = new AbortController();
  #hasOrdered = false;
  #hasEnded = false;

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
    this.outcome = new Outcome(session);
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
    this.hand = new Hand(this);
  }

  connectedCallback() {
    const { board, header, inspector, menu, orders, boxes, log, library, playback } = this;
    const { session, company, chat, digest, aids, outcome } = this;
    const overlays = [outcome, aids, inspector, digest, playback, menu, this.announcer].map(
      (panel) => panel.element,
    );
    const panels = [aids.lesson, orders, company, boxes, this.tracks, log, chat].map(
      (panel) => panel.element,
    );
    const [map, side] = [h("main", {}, board, overlays), h("aside", {}, panels)];
    fill(this, header.element, map, side, library.element);

    const { signal } = this.#listeners;
    addEventListener("keydown", (event) => obeyKey(this, event), { signal });
    addEventListener("rule", (event) => library.open(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
    document.addEventListener("visibilitychange", () => this.#onReturn(), { signal });
    playback.onplay = (event, left) => this.#keepPace(event, left);
    session.onnews = () => this.#onNews();
    session.connect();
    this.act(() => this.#arrive());
  }

  disconnectedCallback() {
    this.#listeners.abort();
    this.session.disconnect();
    this.playback.skip();
  }

  /** @param {Draft} draft */
  adopt(draft) {
    this.draft = draft;
    if (draft.decision?.sheet) this.edits.note(draft.steps);
    this.#show();
  }

  /** @param {Draft} draft */
  async commit(draft) {
    this.#hasOrdered = true;
    this.outcome.dismiss();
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
    if (this.session.isBehind) this.act(async () => {}, { quietly: true });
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
      const mover = this.#hasOrdered ? session.side : null;
      this.#hasOrdered = false;
      this.menu.close();
      this.orders.wait();
      if (!document.hidden) await this.playback.run(events, mover);
      const isAlone = decision?.sealed && session.nextSide === session.side;
      if (session.isNextChoicePrivate && !isAlone) await this.#curtain(session.nextSide);
      session.changeChairs();
      await this.#nextDecision(steps);
      this.digest.sumUp(events);
    }
  }

  /** @param {LogEvent} event that is being played back @param {number} left to come after it */
  #keepPace({ turn, phase }, left) {
    const { log, kit } = this.session;
    this.header.show({ ...this.draft.view, turn, phase });
    this.orders.showPlaying(kit.phase(phase));
    this.log.show(log.slice(0, log.length - left));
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
    this.adopt(await (kept ? fresh.of(kept) : fresh.proposed()).catch(() => fresh));
    this.classList.remove("curtained");
    const { decision, view } = this.draft;
    if (decision) this.board.bringIntoView(decision);
    if (view.result && this.isConnected && !this.#hasEnded) showScore(this);
    this.#hasEnded = Boolean(view.result);
  }

  /** One thing at a time, so that a double click never answers the next question too.
   * @param {() => Promise<unknown>} task */
  async act(task, { quietly = false } = {}) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#showBusy();
    if (!quietly) {
      this.menu.close();
      dismiss();
    }
    await task().catch(complain);
    await this.#catchUp().catch(complain);
    this.isBusy = false;
    this.#showBusy();
  }

  #showBusy() {
    if (this.classList.contains("curtained")) return;
    const { thinking, view } = this.session.latest;
    this.setAttribute("aria-busy", `${this.isBusy || Boolean(thinking && !view.decision)}`);
  }

  #show() {
    this.foresight.clear();
    this.board.show(this.draft.view);
    const { header, orders, company, boxes, inspector, log, chat } = this;
    for (const panel of [header, orders, company, boxes, inspector, log, chat]) panel.show();
    for (const panel of [this.tracks, this.outcome, this.library, this.announcer]) panel.show();
    this.digest.keepUp();
    this.aids.show();
  }
}

customElements.define("game-table", GameTable);
