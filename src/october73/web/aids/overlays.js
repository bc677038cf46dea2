/** @import { GameTable } from "../table.js" */
/** @import { Overlay } from "./types.js" */
import { svg } from "../art/svg.js";
import { fill, groupBy, h } from "../dom.js";
import { ruleLink } from "../panels/rule-link.js";
import { complain } from "../panels/toast.js";
import { Layer } from "./layer.js";

const [IN_THE_MIDDLE, BELOW_A_COUNTER] = [7, 56];

/** Shades what the server says. One overlay for each side stays on, and follows the game. */
export class Overlays {
  element = h("div", { class: "overlays" });
  #key = h("ul", { class: "key" });
  /** By side, since two of one colour could not be told apart. @type {Map<string, string>} */
  #shown = new Map();
  #drawnFor = "";

  /** @param {GameTable} table */
  constructor(table) {
    this.session = table.session;
    this.shades = new Layer(table.board, "below");
    this.figures = new Layer(table.board, "above");
  }

  async open() {
    if (this.element.hasChildNodes()) return;
    /** @type {Overlay[]} */
    const all = await this.session.chair.ask("GET", "overlays");
    const rows = [...groupBy(all, ({ title }) => title)].map(([title, pair]) =>
      h(
        "div",
        { role: "group", "aria-label": title },
        h("span", {}, title),
        pair.map((overlay) => this.#switch(overlay)),
      ),
    );
    // The panel grows upward, so a key beneath would move the buttons from under the pointer.
    fill(this.element, this.#key, rows);
  }

  async update() {
    const { chair, standing, log } = this.session;
    const query = new URLSearchParams([...this.#shown.values()].map((id) => ["show", id]));
    const moment = `${query} ${standing.seat} ${standing.version} ${log.length}`;
    if (moment === this.#drawnFor) return;
    this.#drawnFor = moment;
    /** @type {Overlay[]} */
    const all = query.size ? await chair.ask("GET", `overlays?${query}`) : [];
    if (moment === this.#drawnFor) this.#draw(all.filter(({ hexes }) => hexes));
  }

  /** @param {Overlay} overlay */
  #switch({ id, side }) {
    const onclick = () => {
      if (this.#shown.get(side) === id) this.#shown.delete(side);
      else this.#shown.set(side, id);
      for (const button of this.element.querySelectorAll(`button[data-side=${side}]`)) {
        button.ariaPressed = `${button.getAttribute("data-overlay") === this.#shown.get(side)}`;
      }
      this.update().catch(complain);
    };
    const attributes = { "aria-pressed": "false", "data-overlay": id, "data-side": side, onclick };
    return h("button", attributes, this.session.kit.components.sides[side]);
  }

  /** @param {Overlay[]} overlays */
  #draw(overlays) {
    const { sides } = this.session.kit.components;
    this.shades.draw(
      ...overlays.map(({ hexes, side }) => this.shades.area(Object.keys(hexes ?? {}), side)),
    );
    const figures = overlays.flatMap(({ hexes, side }) =>
      Object.entries(hexes ?? {}).flatMap(([hex, text]) => (text ? { hex, text, side } : [])),
    );
    const occupied = new Set(this.session.standing.view.units.map(({ hex }) => hex));
    const labels = [...groupBy(figures, ({ hex }) => hex)].map(([hex, here]) => {
      const { x, y } = this.figures.board.layout.centre(hex);
      const parts = here.map(({ text, side }) => svg("tspan", { class: side }, ` ${text} `));
      const drop = occupied.has(hex) ? BELOW_A_COUNTER : IN_THE_MIDDLE;
      return svg("text", { x, y: y + drop }, ...parts);
    });
    this.figures.draw(...labels);
    fill(
      this.#key,
      overlays.map(({ title, side, meaning, rule, hexes }) =>
        h(
          "li",
          { "data-side": side },
          h("b", {}, `${title}, ${sides[side]}. `),
          meaning,
          Object.keys(hexes ?? {}).length ? " " : " There is none now. ",
          ruleLink(rule),
        ),
      ),
    );
  }
}
