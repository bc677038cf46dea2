/** @import { Stage } from "../march.js" */
/** @import { GameBoard } from "./board.js" */

/** A march takes many previews, so it is worked out only where the pointer rests. */
const DWELL_MS = 120;

/** Draws where a march would take each unit, before it is ordered. */
export class Foresight {
  #timer = 0;

  /** @param {GameBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {(isWanted: () => boolean) => Promise<Stage>} plot */
  of(plot) {
    this.clear();
    const isWanted = () => timer === this.#timer;
    const timer = setTimeout(async () => {
      const stage = await plot(isWanted).catch(() => null);
      if (stage && isWanted()) this.board.highlights.trace(stage.routes);
    }, DWELL_MS);
    this.#timer = timer;
  }

  clear() {
    if (this.#timer) this.board.highlights.trace([]);
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
