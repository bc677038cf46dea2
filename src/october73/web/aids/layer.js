/** @import { GameBoard } from "../board/board.js" */
import { smoothPath } from "../art/geometry.js";
import { svg } from "../art/svg.js";

/** Something drawn on a board, beneath its counters or above them. */
export class Layer {
  element = svg("g", { class: "aid-layer" });

  /** @param {GameBoard} board @param {"below" | "above"} height */
  constructor(board, height) {
    this.board = board;
    board.highlights[height].prepend(this.element);
  }

  /** @param {...SVGElement} parts */
  draw(...parts) {
    this.element.replaceChildren(...parts);
  }

  /** @param {string[]} hexes @param {string} kind */
  hexes(hexes, kind, inset = 0) {
    const d = hexes.map((hex) => this.board.layout.outline(hex, inset)).join("");
    return svg("path", { d, class: kind });
  }

  /** Add a dotted line through these places. @param {string[]} places */
  trace(places) {
    const { layout } = this.board;
    const d = smoothPath(places.filter((hex) => layout.has(hex)).map((hex) => layout.centre(hex)));
    this.element.append(svg("path", { d, class: "ringed traced" }));
  }

  /** Ring these places, and bring them into view. @param {string[]} places */
  ring(places) {
    this.draw(this.hexes(places, "ringed", 2));
    this.board.reveal(places);
  }
}
