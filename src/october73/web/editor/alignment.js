/** @import { Point } from "../art/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Legend } from "./types.js" */
import { ask } from "../api.js";
import { svg } from "../art/svg.js";
import { fill, h } from "../dom.js";
import { action, openDialog } from "../online/dialog.js";
import { recall, remember } from "../online/memory.js";
import { field, labelled } from "./controls.js";
import { Viewport } from "./viewport.js";

const FEWEST_PINS = 3;
const MOST_PINS = 20;

/** Lay a picture on the grid, by the hexes that the owner points out on it.
 * @param {Draft} draft @param {Legend} legend @param {File | string} source or a kept picture */
export async function askToAlign(draft, legend, source) {
  const picture =
    typeof source === "string" ? source : (await ask("POST", "scans", { body: source })).picture;
  const href = `api/scans/${picture}`;
  const image = h("img", { src: href, alt: "" });
  await image.decode();
  const bounds = { x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight };
  const kept = recall("pins");
  /** @type {(Point & {hex: string})[]} */
  const pins = kept?.picture === picture ? kept.pins : [];
  const [viewport, list] = [new Viewport(), h("ol", { class: "stack" })];

  const note = () => {
    remember("pins", { picture, pins });
    align.disabled = pins.length < FEWEST_PINS || pins.some(({ hex }) => !hex);
  };
  const show = () => {
    const size = Math.max(bounds.width, bounds.height) / 90;
    const crosses = pins.map(({ x, y }, i) =>
      svg(
        "g",
        { class: "pin", transform: `translate(${x} ${y}) scale(${size / 10})` },
        svg("path", { d: "M-16 0h13M3 0h13M0-16v13M0 3v13" }),
        svg("text", { x: 6, y: -6 }, `${i + 1}`),
      ),
    );
    const rows = pins.map((pin, i) => {
      const input = field(pin.hex, () => {}, { inputmode: "numeric", size: 6 });
      input.addEventListener("input", () => {
        pin.hex = input.value.trim();
        note();
      });
      const remove = () => pins.splice(i, 1) && show();
      return h(
        "li",
        { class: "marker" },
        labelled(`Pin ${i + 1} is in hex`, input),
        action("Remove", remove, "quiet"),
      );
    });
    fill(viewport.overlay, crosses);
    fill(list, rows);
    note();
  };
  const align = action(
    "Align the scan",
    async () => {
      const body = { picture, pins, layout: draft.form(legend.heading) };
      draft.change({ [legend.scan]: await ask("POST", "editor/alignments", { body }) });
      dialog.close();
    },
    "primary",
  );
  viewport.camera.ontap = ({ x, y }) => {
    if (x < 0 || y < 0 || x > bounds.width || y > bounds.height || pins.length === MOST_PINS)
      return;
    pins.push({ x, y, hex: "" });
    show();
    list.lastElementChild?.querySelector("input")?.focus();
  };
  const side = h(
    "div",
    { class: "stack" },
    h(
      "p",
      {},
      "Click the very centre of a hex, and type its number. Do that near each corner of the map.",
    ),
    h(
      "p",
      { class: "note" },
      "Three pins serve for a scan, and a photo needs four. Scroll to zoom, and drag to move. Set the map's size and numbering first.",
    ),
    list,
    align,
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    "Align the scan",
    h("div", { class: "aligning" }, viewport.element, side),
  );
  viewport.draw({ bounds, frameAt: () => bounds }, svg("image", { href, ...bounds }));
  show();
}
