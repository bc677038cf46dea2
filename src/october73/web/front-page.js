/** @import { Catalogue, Scenario, Seating, Summary } from "./types.js" */
import { ask, keepSeats, send } from "./api.js";
import { poster } from "./board/poster.js";
import { capitalised, fill, h } from "./dom.js";
import { complain } from "./panels/toast.js";

const HUMAN = "human";

/** Start a game, or go back to one. */
export class FrontPage extends HTMLElement {
  #picture = h("div", { class: "poster", "aria-hidden": "true" });
  #choices = h("div", { class: "choices" });

  static async open() {
    const [catalogue, games] = await Promise.all([
      ask("GET", "scenarios"),
      ask("GET", "games").catch(() => []),
    ]);
    return new FrontPage(catalogue, games);
  }

  /** @param {Catalogue} catalogue @param {Summary[]} games */
  constructor(catalogue, games) {
    super();
    this.catalogue = catalogue;
    this.scenario = catalogue.scenarios[0];
    this.games = games;
  }

  connectedCallback() {
    document.title = "October 73";
    const scenarios = this.catalogue.scenarios.map((scenario) =>
      pick(
        "scenario",
        scenario.id,
        scenario === this.scenario,
        scenario.title,
        scenario.summary,
        () => this.#choose(scenario),
      ),
    );
    fill(
      this,
      h(
        "main",
        {},
        h("h1", {}, "October ", h("span", {}, "73")),
        h("p", { class: "lead" }, "Board wargames of the October 1973 war, every rule enforced."),
        this.games.length > 0 && this.#gameList(),
        h(
          "form",
          { onsubmit: (event) => this.#start(event) },
          h("fieldset", { class: "scenarios" }, h("legend", {}, "New game"), scenarios),
          this.#choices,
          h(
            "div",
            { class: "buttons" },
            h("button", { class: "primary large" }, "Start the game"),
            this.#fileOpener(),
          ),
        ),
        h(
          "footer",
          {},
          "The maps, counters and most tables are our reconstructions, and are labelled so. ",
          "The games belong to their designers and publishers.",
        ),
      ),
      this.#picture,
    );
    this.#choose(this.scenario);
  }

  /** @param {Scenario} scenario */
  async #choose(scenario) {
    this.scenario = scenario;
    const sides = Object.entries(scenario.sides).map(([side, name], i) =>
      pick("side", side, i === 0, name),
    );
    const opponents = [
      ...this.catalogue.opponents,
      { id: HUMAN, title: "A friend", summary: "Two players at this screen." },
    ].map(({ id, title, summary }, i) => pick("opponent", id, i === 0, title, summary));
    const options = scenario.options.map(({ id, title }) =>
      h(
        "label",
        { class: "tick" },
        h("input", { type: "checkbox", name: "option", value: id }),
        title,
      ),
    );
    fill(
      this.#choices,
      h("fieldset", { class: "row" }, h("legend", {}, "You play"), sides),
      h("fieldset", { class: "row" }, h("legend", {}, "Against"), opponents),
      options.length > 0 && h("details", {}, h("summary", {}, "Optional rules"), options),
    );
    const { components, units } = await ask("GET", `scenarios/${scenario.id}`);
    if (this.scenario === scenario && this.isConnected)
      fill(this.#picture, poster(components, units));
  }

  /** @param {SubmitEvent} event */
  #start(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const players = Object.keys(this.scenario.sides).map((side) => [
      side,
      side === form.get("side") ? HUMAN : form.get("opponent"),
    ]);
    const body = {
      scenario: this.scenario.id,
      options: form.getAll("option"),
      players: Object.fromEntries(players),
    };
    this.#sitDown(ask("POST", "games", { body }));
  }

  /** @param {Promise<Seating>} request */
  async #sitDown(request) {
    this.inert = true;
    try {
      const seating = await request;
      keepSeats(seating);
      location.hash = `#/game/${seating.id}`;
    } catch (error) {
      this.inert = false;
      complain(error);
    }
  }

  #fileOpener() {
    const input = h("input", {
      type: "file",
      accept: ".json",
      hidden: true,
      onchange: () => {
        const [body] = input.files ?? [];
        if (body) this.#sitDown(ask("POST", "imports", { body })).then(() => (input.value = ""));
      },
    });
    return [
      h("button", { type: "button", onclick: () => input.click() }, "Open a saved file"),
      input,
    ];
  }

  #gameList() {
    const rows = this.games.map((game) => {
      const players = Object.entries(game.players).map(([side, who]) => `${side}: ${who}`);
      const when = new Date(game.updated * 1000).toLocaleString([], {
        dateStyle: "medium",
        timeStyle: "short",
      });
      /** @type {HTMLElement} */
      const row = h(
        "li",
        {},
        h(
          "a",
          { href: `#/game/${game.id}` },
          h("strong", {}, game.title),
          h("span", {}, capitalised(game.verdict ?? `turn ${game.turn} of ${game.turns}`)),
          h("small", {}, `${players.join(" · ")} · ${when}`),
        ),
        h("button", { class: "quiet", onclick: () => remove(game, row) }, "Delete"),
      );
      return row;
    });
    return h("section", { class: "games" }, h("h2", {}, "Your games"), h("ul", {}, rows));
  }
}

/** @param {Summary} game @param {HTMLElement} row */
function remove(game, row) {
  if (!confirm(`Delete this game of ${game.title}? That cannot be undone.`)) return;
  send("DELETE", `games/${game.id}`).then(() => row.remove(), complain);
}

/**
 * A radio button drawn as a card.
 * @param {string} name @param {string} value @param {boolean} checked @param {string} title
 * @param {string} [summary] @param {() => void} [onchange]
 */
function pick(name, value, checked, title, summary, onchange) {
  return h(
    "label",
    { class: "pick" },
    h("input", { type: "radio", name, value, checked, onchange }),
    h("strong", {}, title),
    summary && h("small", {}, summary),
  );
}

customElements.define("front-page", FrontPage);
