/** @import { Point } from "../art/types.js" */
/** @import { GameBoard } from "../board/board.js" */
import { grow, HEX, smoothPath } from "../art/geometry.js";
import { svg } from "../art/svg.js";

/** Something drawn on a board, beneath its counters or above them. */
export class Layer {
  element = svg("g", { class: "aid-layer" });

  /** @param {GameBoard} board @param {"below" | "above"} height */
  constructor(board, height) {
    this.board = board;
    board.highlights.aids[height].append(this.element);
  }

  /** @param {...SVGElement} parts */
  draw(...parts) {
    this.element.replaceChildren(...parts);
  }

  /** A wash over these hexes, and a line round them all. @param {string[]} hexes @param {string} kind */
  area(hexes, kind) {
    return svg("path", { d: this.board.layout.border(hexes), class: `shaded ${kind}` });
  }

  /** @param {string[]} places */
  ring(places) {
    this.draw(...cased(this.#outlines(places, -2), "ringed"));
  }

  /** Add a dotted line through these places. @param {string[]} places */
  trace(places) {
    const { layout } = this.board;
    const d = smoothPath(places.filter((hex) => layout.has(hex)).map((hex) => layout.centre(hex)));
    this.element.append(...cased(d, "ringed traced"));
  }

  /**
   * Bring all these places into view, and zoom out if they need it.
   * @param {string[]} places
   * @param {number} [covered] how many pixels at the right of the board a panel hides
   */
  frame(places, covered = 0, scale = this.board.camera.scale) {
    const { camera, layout, clientWidth, clientHeight } = this.board;
    const hexes = places.filter((hex) => layout.has(hex));
    const room = Math.max(clientWidth - covered, clientWidth / 2);
    const isSeen = (/** @type {Point} */ at) =>
      camera.sees(at, 70) && camera.project(at).x < room - 40;
    const isFramed = scale === camera.scale && hexes.every((hex) => isSeen(layout.centre(hex)));
    if (!hexes.length || isFramed) return;
    const { x, y, width, height } = grow(layout.around(hexes), 1.5 * HEX);
    const fitting = Math.min(scale, room / width, clientHeight / height);
    const middle = { x: x + (width + (clientWidth - room) / fitting) / 2, y: y + height / 2 };
    const { bounds } = layout;
    camera.centreOn(middle, fitting, true, { ...bounds, width: bounds.width + covered / fitting });
  }

  /** @param {string[]} hexes @param {number} inset */
  #outlines(hexes, inset) {
    return hexes.map((hex) => this.board.layout.outline(hex, inset)).join("");
  }
}

/** A line on a white one, which shows on any ground and in any sight. @param {string} d @param {string} kind */
const cased = (d, kind) => [`${kind} casing`, kind].map((name) => svg("path", { d, class: name }));
