/** @import { GameMap, Point } from "../art/types.js" */
/** @import { GameBoard } from "./board.js" */
import { h } from "../dom.js";

/** A tab for each map. The camera comes back to a map where it left it. */
export class Fronts {
  /** @type {Map<string, Point>} */
  #left = new Map();
  #shown = "";

  /** @param {GameBoard} board @param {GameMap[]} maps */
  constructor(board, maps) {
    this.board = board;
    this.ids = maps.map(({ id }) => id);
    this.tabs = maps.map(({ id, title }) =>
      h("button", { title: "Go to this map (M)", onclick: () => this.visit(id) }, title),
    );
    const attributes = { class: "fronts", role: "group", "aria-label": "Maps" };
    this.element = h("div", { ...attributes, hidden: maps.length < 2 }, this.tabs);
  }

  /** The map in the middle of the screen. */
  get current() {
    return this.board.layout.mapAt(this.board.camera.middle);
  }

  /** Call whenever the camera has moved. */
  show() {
    const { current } = this;
    this.#left.set(current, this.board.camera.middle);
    if (current === this.#shown) return;
    this.#shown = current;
    this.tabs.forEach((tab, i) => {
      tab.ariaPressed = `${this.ids[i] === current}`;
    });
  }

  /** @param {string} id */
  visit(id) {
    const left = id !== this.current && this.#left.get(id);
    if (left) this.board.camera.centreOn(left);
    else this.board.openOnMap(id);
  }

  next() {
    this.visit(this.ids[(this.ids.indexOf(this.current) + 1) % this.ids.length]);
  }
}
