/** @import { Stage } from "../march.js" */
/** @import { GameBoard } from "./board.js" */

/** A march is some work for the server, so it is asked for only where the pointer rests. */
const DWELL_MS = 120;

/** Draws where a march would take each unit, before it is ordered. */
export class Foresight {
  #timer = 0;

  /** @param {GameBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {() => Promise<Stage>} plot */
  of(plot) {
    this.clear();
    const timer = setTimeout(async () => {
      const stage = await plot().catch(() => null);
      if (stage && timer === this.#timer) this.board.highlights.trace(stage.routes);
    }, DWELL_MS);
    this.#timer = timer;
  }

  clear() {
    if (this.#timer) this.board.highlights.trace([]);
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
