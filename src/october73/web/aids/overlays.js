/** @import { GameTable } from "../table.js" */
/** @import { Overlay } from "./types.js" */
import { svg } from "../art/svg.js";
import { fill, groupBy, h } from "../dom.js";
import { ruleLink } from "../panels/rule-link.js";
import { complain } from "../panels/toast.js";
import { Layer } from "./layer.js";

const [IN_THE_MIDDLE, BELOW_A_COUNTER] = [8, 49];

/** Shades what the server says. Whatever is switched on stays on, and follows the game. */
export class Overlays {
  title = "Overlays";
  element = h("div", { class: "overlays" });
  #key = h("ul", { class: "key" });
  /** @type {Set<string>} */
  #shown = new Set();
  #drawnFor = "";

  /** @param {GameTable} table */
  constructor(table) {
    this.session = table.session;
    this.layer = new Layer(table.board, "below");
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
    fill(this.element, rows, this.#key);
  }

  async update() {
    const { chair, standing, log } = this.session;
    const query = new URLSearchParams([...this.#shown].map((id) => ["show", id]));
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
      if (!this.#shown.delete(id)) this.#shown.add(id);
      button.ariaPressed = `${this.#shown.has(id)}`;
      this.update().catch(complain);
    };
    const attributes = { "aria-pressed": "false", "data-overlay": id, onclick };
    const button = h("button", attributes, this.session.kit.components.sides[side]);
    return button;
  }

  /** @param {Overlay[]} overlays */
  #draw(overlays) {
    const { sides } = this.session.kit.components;
    const shades = overlays.map(({ hexes, side }) =>
      this.layer.hexes(Object.keys(hexes ?? {}), `shaded ${side}`, side === "arab" ? 9 : 3),
    );
    const figures = overlays.flatMap(({ hexes, side }) =>
      Object.entries(hexes ?? {}).flatMap(([hex, text]) => (text ? { hex, text, side } : [])),
    );
    const occupied = new Set(this.session.standing.view.units.map(({ hex }) => hex));
    const labels = [...groupBy(figures, ({ hex }) => hex)].map(([hex, here]) => {
      const { x, y } = this.layer.board.layout.centre(hex);
      const parts = here.map(({ text, side }) => svg("tspan", { class: side }, ` ${text} `));
      return svg(
        "text",
        { x, y: y + (occupied.has(hex) ? BELOW_A_COUNTER : IN_THE_MIDDLE) },
        ...parts,
      );
    });
    this.layer.draw(...shades, ...labels);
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
