/** @import { GameBoard } from "./board.js" */
import { stroke, svg } from "../art/svg.js";
import { h } from "../dom.js";

const CLOSED_EYE = "M2 12q10-13 20 0q-10 13-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0M4 21L20 3";

/** @param {string | Node} sign @param {string} title @param {() => void} onclick */
const tool = (sign, title, onclick) => h("button", { title, "aria-label": title, onclick }, sign);

/** The buttons that change how the map is seen. */
export class Tools {
  #hide = tool(
    svg("svg", { viewBox: "0 0 24 24" }, stroke(CLOSED_EYE, "currentColor", 1.7)),
    "Hide the counters (H)",
    () => this.hideCounters(),
  );

  /** @param {GameBoard} board */
  constructor(board) {
    const { camera } = board;
    this.board = board;
    this.#hide.ariaPressed = "false";
    this.element = h(
      "div",
      { class: "tools" },
      tool("+", "Zoom in (+)", () => camera.zoom(1.3)),
      tool("−", "Zoom out (-)", () => camera.zoom(1 / 1.3)),
      tool("⤢", "Show the whole map (F)", () => camera.fit()),
      this.#hide,
    );
  }

  /** @param {boolean} [isHidden] or else the opposite of what they are */
  hideCounters(isHidden) {
    this.#hide.ariaPressed = `${this.board.classList.toggle("bare", isHidden)}`;
  }
}
