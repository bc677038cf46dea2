/** @import { GameTable } from "./table.js" */
import { h } from "./dom.js";
import { openDialog } from "./online/dialog.js";

/**
 * @typedef {object} Command
 * @property {string[]} keys
 * @property {string} label
 * @property {string} does
 * @property {(table: GameTable, key: string) => unknown} run
 * @property {boolean} [onMap] whether a control that has the focus keeps these keys to itself
 * @property {boolean} [repeats] whether holding the key does it again
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Command["run"]} */
const press = ({ orders }, key) => orders.pressKey(key);

/** @type {Command[]} */
const COMMANDS = [
  {
    keys: Object.keys(ARROWS),
    label: "Arrows",
    does: "Move the cursor",
    run: ({ board }, key) => board.cursor.step(...ARROWS[key]),
    onMap: true,
    repeats: true,
  },
  {
    keys: [..."0123456789"],
    label: "0–9",
    does: "Go to a hex by its number",
    run: ({ board }, key) => board.cursor.type(key),
  },
  {
    keys: ["Enter"],
    label: "Enter",
    does: "Click the hex under the cursor",
    run: ({ board }) => board.hovered && board.onpick(board.hovered, false),
    onMap: true,
  },
  { keys: ["n"], label: "N", does: "Select the next unit", run: (it) => it.rollCall.next() },
  { keys: ["s"], label: "S", does: "Skip it for this phase", run: (it) => it.rollCall.skip() },
  { keys: ["z"], label: "Z", does: "Hold it until it is woken", run: (it) => it.rollCall.hold() },
  { keys: ["a"], label: "A", does: "Move all of its formation", run: press },
  { keys: ["w"], label: "W", does: "Set a waypoint for a stack", run: press },
  { keys: ["c"], label: "C", does: "Go to the panel's choices", run: (it) => it.orders.focus() },
  { keys: ["e"], label: "E", does: "End the phase, accept, attack or roll", run: press },
  { keys: ["d"], label: "D", does: "Do as suggested", run: press },
  { keys: ["u", "Control+z"], label: "U, Ctrl+Z", does: "Undo", run: (it) => it.hand.undo() },
  { keys: ["y", "Control+y"], label: "Y, Ctrl+Y", does: "Redo", run: (it) => it.hand.redo() },
  {
    keys: ["Escape"],
    label: "Esc",
    does: "Skip the playback, drop the selection, or close the rules",
    run: backOut,
  },
  { keys: ["p"], label: "P", does: "Pause the playback", run: (it) => it.playback.togglePause() },
  { keys: ["."], label: ".", does: "Step the playback", run: (it) => it.playback.step() },
  {
    keys: ["+", "=", "-"],
    label: "+, −",
    does: "Zoom",
    run: ({ board }, key) => board.camera.zoom(key === "-" ? 1 / 1.3 : 1.3),
    repeats: true,
  },
  { keys: ["f"], label: "F", does: "Show the whole map", run: (it) => it.board.camera.fit() },
  { keys: ["m"], label: "M", does: "Go to the other map", run: (it) => it.board.fronts.next() },
  {
    keys: ["h"],
    label: "H",
    does: "Hide or show the counters",
    run: ({ board }) => board.tools.hideCounters(),
  },
  { keys: ["?"], label: "?", does: "List the keys", run: showKeys },
];

/** @param {GameTable} table @param {KeyboardEvent} event */
export function obeyKey(table, event) {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.matches("input:not([type=checkbox], [type=range]), select, textarea");
  if (isTyping || event.altKey || document.querySelector("dialog[open]:modal")) return;
  const plain = event.key.length > 1 ? event.key : event.key.toLowerCase();
  const key = event.ctrlKey || event.metaKey ? `Control+${plain}` : plain;
  const command = COMMANDS.find(({ keys }) => keys.includes(key));
  if (!command || (command.onMap && !target.matches("body, game-board"))) return;
  event.preventDefault();
  if (event.repeat && !command.repeats) return;
  const { hovered } = table.board;
  command.run(table, key);
  if (table.board.hovered !== hovered || /\d/.test(key)) table.board.focus();
}

/** One step at a time, the latest first. @param {GameTable} table */
function backOut({ playback, menu, library, draft, hand }) {
  const isDrafting = draft.preview && !draft.decision?.sheet;
  if (playback.isRunning) playback.skip();
  else if (!menu.element.hidden) menu.close();
  else if (!library.element.hidden && !isDrafting) library.toggle();
  else hand.cancel();
}

export function showKeys() {
  const rows = COMMANDS.map(({ label, does }) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, label)), h("td", {}, does)),
  );
  openDialog(
    "Keys",
    h("table", { class: "keys" }, h("tbody", {}, rows)),
    h("p", { class: "note" }, "Tab reaches every button, and every counter in a panel."),
  );
}
