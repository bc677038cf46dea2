/** @import { Meaning } from "./gestures.js" */
/** @import { GameTable } from "./table.js" */
import { Draft } from "./draft.js";
import { pointAt } from "./gestures.js";
import { March } from "./march.js";
import { complain, offer } from "./panels/toast.js";

/** A pointer that stays this long on a hex may be about to click it. */
const REST_MS = 60;

/** The player's hand: it turns clicks, drags and buttons into drafts and orders. */
export class Hand {
  #grabbing = Promise.resolve();
  #resting = 0;

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    const { board } = table;
    board.onpick = (hex, tentative) => this.point(hex, this.#unitsIn(hex), tentative);
    board.onpress = (hex) => this.#anticipate(hex);
    board.ongrab = (hex) => this.#grab(hex);
    board.onletgo = (hex) => this.#grabbing.then(() => this.#drop(hex));
    board.onhover = (hex) => this.#hover(hex);
  }

  /** @param {string | null} hex @param {string[]} units
   * @param {boolean} [tentative] whether an order would need a second tap */
  point(hex, units, tentative = false) {
    if (this.table.playback.isRunning) return this.table.playback.skip();
    if (!hex && !units.length) return this.table.draft.decision?.sheet ? undefined : this.cancel();
    this.table.act(async () => {
      // While a roll waits to be confirmed, a click elsewhere chooses again.
      const draft = this.table.draft.decision ? this.table.draft : this.#blank;
      const meaning = await pointAt(draft, hex, units).catch((refusal) => {
        complain(refusal);
        if (!draft.preview) this.#offerWithdrawal(units);
        return null;
      });
      if (tentative && meaning instanceof Draft && meaning.isOrder) {
        this.table.board.say("Tap again to confirm.");
      } else await this.#follow(meaning, hex);
    });
  }

  /** @param {string[]} units */
  #offerWithdrawal(units) {
    const withdraw = () => this.table.act(() => this.table.ledger.withdraw(units));
    if (this.table.ledger.canWithdraw(units)) offer("Take back that order", withdraw);
  }

  /** Begin afresh with these counters, but give no order. @param {string | null} hex @param {string[]} units */
  select(hex, units) {
    return this.table.act(async () => {
      const blank = this.#blank;
      const meaning = await pointAt(blank, hex, units);
      await this.#follow(blank);
      if (!(meaning instanceof Draft && meaning.isOrder)) await this.#follow(meaning, hex);
    });
  }

  /** Go on to another draft. @param {() => Promise<Meaning>} next */
  follow(next) {
    this.table.act(async () => this.#follow(await next()));
  }

  /** A choice from a menu or a sheet. @param {string[]} actions */
  choose(actions, draft = this.table.draft) {
    this.follow(() => draft.plus(actions));
  }

  /** A button, which has said beforehand if it cannot be undone. @param {string[]} actions */
  press(actions) {
    this.table.act(async () => {
      const draft = actions.length ? await this.table.draft.plus(actions) : this.table.draft;
      const pressed = this.table.draft.decision?.choices.find(
        ({ action }) => action === actions[0],
      );
      const endsUnannounced = pressed && !pressed.halt && draft.preview?.halt === "end";
      await (draft.isOpen || endsUnannounced ? this.#follow(draft) : this.table.commit(draft));
    });
  }

  /** @param {string[]} steps */
  strikeOut(steps) {
    this.follow(() => this.table.draft.minus(steps));
  }

  /** Begin afresh with these steps, for the player to change or finish. @param {string[]} steps */
  takeUp(steps) {
    this.follow(() => this.#blank.of(steps));
  }

  /** A roll that was only part of an attack leaves the rest of it standing. */
  cancel() {
    const { draft } = this.table;
    this.follow(async () => {
      const before = draft.preview?.roll && (await draft.of(draft.steps.slice(0, -1)));
      return before?.isOpen && before.decision?.forecast ? before : this.#blank;
    });
  }

  get canUndo() {
    return this.table.session.canUndo || Boolean(this.table.edits.version(-1));
  }

  get canRedo() {
    return this.table.ledger.canRedo || Boolean(this.table.edits.version(1));
  }

  undo() {
    if (this.table.edits.version(-1)) this.#turnEdits(-1);
    else if (this.table.draft.preview && !this.#blank.isOpen) this.cancel();
    else this.table.act(() => this.table.ledger.undo());
  }

  redo() {
    if (this.table.edits.version(1)) this.#turnEdits(1);
    else this.table.act(() => this.table.ledger.redo());
  }

  /** @param {number} offset */
  #turnEdits(offset) {
    this.follow(() => {
      this.table.edits.turn(offset);
      return this.table.draft.of(this.table.edits.version() ?? []);
    });
  }

  /** Fetch what a click would need while the pointer rests, or its button is still down.
   * @param {string | null} hex */
  #anticipate(hex) {
    clearTimeout(this.#resting);
    const { draft, rollCall, isBusy } = this.table;
    const units = this.#unitsIn(hex);
    const isReady = rollCall.ready.some(({ id }) => units.includes(id));
    if (!isBusy && (isReady || this.#isLit(hex))) pointAt(draft, hex, units).catch(() => {});
  }

  /** @param {string | null} hex */
  #hover(hex) {
    const { inspector, announcer, foresight, draft } = this.table;
    inspector.hover(hex);
    announcer.point(hex);
    clearTimeout(this.#resting);
    if (hex && draft instanceof March) foresight.of(() => draft.toward(hex));
    else {
      foresight.clear();
      this.#resting = setTimeout(() => this.#anticipate(hex), REST_MS);
    }
  }

  /** @param {string} hex @returns {boolean} whether there is anything to drag */
  #grab(hex) {
    const { preview, decision, canGoOn } = this.table.draft;
    const units = this.#unitsIn(hex).filter(
      (id) => this.table.session.kit.counter(id).side === this.table.session.side,
    );
    if (this.table.isBusy || !decision || decision.sheet) return false;
    const isChosen = units.some((id) => decision.chosen.includes(id));
    if (preview && isChosen) return true;
    const isReady =
      (isChosen && canGoOn) || this.table.rollCall.ready.some(({ id }) => units.includes(id));
    if (isReady) this.#grabbing = this.select(hex, units);
    return isReady;
  }

  /** Drag counters from a panel on to the map. @param {string[]} units */
  lift(units) {
    const { board, draft } = this.table;
    if (draft.isOpen) return;
    this.#grabbing = this.select(null, units);
    board.camera.carryIn();
  }

  /** @param {string | null} hex */
  #drop(hex) {
    if (this.table.draft.preview && this.#isLit(hex)) this.point(hex, []);
  }

  /** @param {string | null} hex */
  #isLit(hex) {
    return this.table.draft.decision?.choices.some(({ target }) => target === hex);
  }

  /** @param {Meaning} meaning @param {string | null} [hex] */
  async #follow(meaning, hex = null) {
    if (!meaning) return;
    if (!(meaning instanceof Draft)) return this.table.menu.open(meaning, hex);
    if (meaning.shortfall) complain(meaning.shortfall);
    if (meaning.isOrder) return this.table.commit(meaning);
    this.table.adopt(meaning);
  }

  get #blank() {
    return new Draft(this.table.session);
  }

  /** @param {string | null} hex */
  #unitsIn(hex) {
    return this.table.draft.view.units.flatMap((unit) => (hex && unit.hex === hex ? unit.id : []));
  }
}
