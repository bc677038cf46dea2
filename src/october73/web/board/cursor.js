/** @import { Point } from "../art/types.js" */
/** @import { GameBoard } from "./board.js" */
import { HEX } from "../art/geometry.js";

const STRIDE = HEX / 10;
/** Off the centre, so that a straight course never runs along a hexside. */
const ASIDE = 3;
const ELBOW_ROOM = 140;
const TYPING_MS = 2000;

/** Points at hexes from the keyboard, by arrows or by number. */
export class Cursor {
  /** Holding a course across the grain zigzags about this point, and does not drift. */
  #course = { x: 0, y: 0 };
  #typed = "";
  #typedAt = 0;

  /** @param {GameBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {string} hex */
  goTo(hex) {
    this.board.reveal([hex], ELBOW_ROOM);
    this.board.hover(hex);
  }

  /** @param {number} dx @param {number} dy */
  step(dx, dy) {
    const { layout, camera, hovered } = this.board;
    const from = hovered ?? layout.hexAt(camera.middle);
    if (!from) return;
    if (!hovered) return this.goTo(from);
    if (layout.hexAt(this.#course) !== from) this.#course = aside(layout.centre(from));
    const { x, y } = this.#course;
    for (let far = STRIDE; far < 1.5 * HEX; far += STRIDE) {
      const hex = layout.hexAt({ x: x + dx * far, y: y + dy * far });
      if (!hex || hex === from) continue;
      const centre = aside(layout.centre(hex));
      this.#course = dx ? { x: centre.x, y } : { x, y: centre.y };
      return this.goTo(hex);
    }
  }

  /** A number that is on two maps means the one in sight. @param {string} digit */
  type(digit) {
    const { kit, fronts } = this.board;
    const maps = kit.components.maps.toSorted(
      (a, b) => Number(b.id === fronts.current) - Number(a.id === fronts.current),
    );
    const ids = maps.flatMap(({ hexes }) => hexes.map(({ id }) => id));
    const typed = (Date.now() - this.#typedAt < TYPING_MS ? this.#typed : "") + digit;
    const hex = ids.find((id) => kit.number(id) === typed);
    const isWhole = typed.length >= kit.number(ids[0]).length;
    [this.#typed, this.#typedAt] = [isWhole ? "" : typed, Date.now()];
    if (hex) return this.goTo(hex);
    this.board.hover(null); // or Enter would act on the hex before
    this.board.say(isWhole ? `There is no hex ${typed}.` : `Hex ${typed}…`);
  }
}

/** @param {Point} point */
const aside = ({ x, y }) => ({ x: x + ASIDE, y: y + ASIDE });
