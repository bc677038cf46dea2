/** @import { Session } from "../session.js" */
/** @import { GameTable } from "../table.js" */
/** @import { View } from "../types.js" */
import { fill, h } from "../dom.js";
import { showKeys } from "../keys.js";
import { showEndings, showTakeBacks } from "../online/accords.js";
import { showPlayers } from "../online/players.js";
import { showScore } from "./score.js";
import { complain } from "./toast.js";

const standingOrders = () => import("../online/standing-orders.js");
const proof = () => import("../online/proof.js");

/** The turn, the phase, the score, and the commands that are always there. */
export class Header {
  element = h("header");
  #menu = h("div", { id: "game-menu", class: "game-menu", popover: true });
  #bar = h("div", { class: "bar" });
  #undo = h("button", { title: "Undo (U)", onclick: () => this.table.hand.undo() }, "Undo");
  #redo = h("button", { title: "Redo (Y)", onclick: () => this.table.hand.redo() }, "Redo");
  #shown = "";

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    // The menu outlives each redrawing of the bar, so that the other side's moves do not close it.
    fill(this.element, this.#bar, this.#menu);
    this.#menu.addEventListener("beforetoggle", () => this.#fillMenu());
  }

  /** @param {View} view */
  show(view = this.table.session.standing.view) {
    const { table } = this;
    const { kit } = table.session;
    const { dates, open_ended, sides } = kit.components;
    const { turn, phase, score, result } = view;
    const { title, side } = kit.phase(phase);
    const points = Object.entries(score.points).map(([side, { total }]) =>
      h("span", { "data-side": side }, `${sides[side]} `, h("b", {}, total)),
    );
    this.showTitle();
    // They can still be pressed, and then say why they do nothing.
    this.#undo.ariaDisabled = `${!table.hand.canUndo}`;
    this.#redo.ariaDisabled = `${!table.hand.canRedo}`;
    const shown = JSON.stringify([turn, phase, score.points, result]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    fill(
      this.#bar,
      h("a", { href: "#/", class: "brand", title: "All games" }, "October ", h("span", {}, "73")),
      h(
        "div",
        { class: "turn" },
        h("b", {}, open_ended ? `Turn ${turn}` : `Turn ${turn} of ${dates.length}`),
        h("small", {}, dates[turn - 1]),
      ),
      h("h1", { "data-side": result ? null : side }, result ? "Game over" : title),
      h(
        "button",
        {
          class: "score",
          title: "The score as it stands",
          onclick: () => showScore(table),
        },
        points,
      ),
      this.#undo,
      this.#redo,
      h("button", { onclick: () => table.library.toggle() }, "Rules"),
      h("button", { onclick: () => this.#download().catch(complain) }, "Save to file"),
      h("button", { popovertarget: this.#menu.id }, "Game ▾"),
    );
  }

  showTitle() {
    const { session, company } = this.table;
    const { turn, phase, result } = session.latest.view;
    const call = session.isRemote && company.isAwaited ? "● Your move · " : "";
    const moment = result ? "Game over" : `Turn ${turn}, ${session.kit.phase(phase).title}`;
    document.title = `${call}${moment} · October 73`;
  }

  #fillMenu() {
    const { session, playback } = this.table;
    const { seat, view } = session.latest;
    const item = (/** @type {string} */ label, /** @type {(of: Session) => unknown} */ open) => {
      const onclick = async () => {
        this.#menu.hidePopover();
        await Promise.resolve(open(session)).catch(complain);
      };
      return h("button", { onclick }, label);
    };
    const inPlay = Boolean(seat) && !view.result;
    fill(
      this.#menu,
      seat && item("Players and links", showPlayers),
      inPlay &&
        item("Standing orders", async (of) => (await standingOrders()).showStandingOrders(of)),
      inPlay && item("Take back", showTakeBacks),
      inPlay && item("Cease-fire or resign", showEndings),
      item("Check the dice", async (of) => (await proof()).showDice(of)),
      item(playback.isOn ? "Stop playing turns back" : "Play turns back", () => playback.toggle()),
      item("Keys", showKeys),
    );
  }

  async #download() {
    const { session } = this.table;
    const href = URL.createObjectURL(await session.file());
    const name = session.kit.components.scenario.replace("/", "-");
    h("a", { href, download: `${name}-turn-${session.standing.view.turn}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
