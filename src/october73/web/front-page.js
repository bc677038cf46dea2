/** @import { Lessons } from "./aids/types.js" */
/** @import { Catalogue, Scenario, Seating, Summary } from "./types.js" */
import { beginLesson } from "./aids/lesson.js";
import { ask } from "./api.js";
import { poster } from "./board/poster.js";
import { capitalised, fill, groupBy, h } from "./dom.js";
import { Offers } from "./editor/offers.js";
import { action } from "./online/dialog.js";
import { fetchGames, gameList } from "./online/game-list.js";
import { keepSeats } from "./online/memory.js";
import { BY_LINK, frontPickers, HERE, seatsFrom, USUAL_LEVEL } from "./online/seating.js";
import { complain } from "./panels/toast.js";

const LOOK_AGAIN_MS = 30_000;

/** Start a game, or go back to one. */
export class FrontPage extends HTMLElement {
  #picture = h("div", { class: "poster", "aria-hidden": "true" });
  #summary = h("p", { class: "summary", "aria-live": "polite" });
  #choices = h("div", { class: "choices", onchange: () => this.#showTerms() });
  #terms = h("small");

  #games = h("section", { class: "games" });
  #timer = 0;

  static async open() {
    const asked = ["scenarios", "lessons", "server"].map((path) => ask("GET", path));
    const [catalogue, lessons, server] = await Promise.all(asked);
    const [games, offers] = await Promise.all([
      fetchGames(server.host),
      Offers.open(catalogue, server.host),
    ]);
    return new FrontPage(catalogue, lessons, server.host, games, offers);
  }

  /** @param {Catalogue} catalogue @param {Lessons} lessons
   * @param {boolean} isHost @param {Summary[]} games @param {Offers} offers */
  constructor(catalogue, lessons, isHost, games, offers) {
    super();
    this.catalogue = catalogue;
    this.lessons = lessons;
    this.isHost = isHost;
    this.offers = offers;
    this.scenario = offers.first;
    this.games = games;
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  connectedCallback() {
    this.classList.add("front-page");
    this.#list(this.games);
    this.#timer = setInterval(() => this.#lookAgain(), LOOK_AGAIN_MS);
    const games = groupBy(this.offers.scenarios, ({ title }) => title.split(": ")[0]);
    const scenarios = [...games].map(([game, ofGame]) => this.#shelf(game, ofGame));
    fill(
      this,
      h(
        "main",
        {},
        h("h1", {}, "October ", h("span", {}, "73")),
        h(
          "p",
          { class: "lead" },
          "Three board wargames of the 1973 war, with every rule enforced.",
        ),
        this.#games,
        !this.isHost &&
          h(
            "p",
            {},
            "Games here are started by the server's host. Ask them for an invitation link.",
          ),
        h(
          "form",
          { hidden: !this.isHost, onsubmit: (event) => this.#start(event) },
          h("fieldset", { class: "scenarios", "aria-label": "New game" }, scenarios, this.#summary),
          this.#choices,
          h(
            "div",
            { class: "buttons" },
            h("button", { class: "primary large" }, "Start the game", this.#terms),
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

  /** One game and its scenarios. @param {string} game @param {Scenario[]} scenarios */
  #shelf(game, scenarios) {
    const picks = scenarios.map((scenario) => {
      const name = capitalised(scenario.title.split(": ").at(-1) ?? "");
      const choose = () => this.#choose(scenario);
      return pick("scenario", scenario.id, scenario === this.scenario, name, "", choose);
    });
    const attributes = { class: "shelf", role: "group", "aria-label": game };
    const [id] = scenarios[0].id.split("/");
    const lesson = this.lessons[id];
    return h(
      "div",
      attributes,
      h("h3", {}, game),
      lesson && action("Learn it in ten minutes", () => beginLesson(id), "learn"),
      lesson && h("p", {}, lesson.summary),
      h("div", { class: "picks" }, picks),
    );
  }

  /** @param {Summary[]} games */
  #list(games) {
    const waiting = games.filter((game) => game.your_move).length;
    document.title = waiting ? `(${waiting}) Your move · October 73` : "October 73";
    this.games = games;
    fill(this.#games, gameList(games, this.isHost)).hidden = !games.length;
  }

  async #lookAgain() {
    const games = await fetchGames(this.isHost).catch(() => this.games);
    if (this.isConnected && JSON.stringify(games) !== JSON.stringify(this.games)) this.#list(games);
  }

  /** @param {Scenario} scenario */
  async #choose(scenario) {
    this.scenario = scenario;
    this.#summary.textContent = scenario.summary;
    const sides = Object.entries(scenario.sides).map(([side, name], i) =>
      pick("side", side, i === 0, name),
    );
    const opponents = [
      ...this.catalogue.opponents,
      { id: HERE, title: "A friend", summary: "Two players at this screen." },
      { id: BY_LINK, title: "Online", summary: "Send a friend a link." },
    ].map(({ id, title, summary }) => pick("opponent", id, id === USUAL_LEVEL, title, summary));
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
      h("fieldset", { class: "picks" }, h("legend", {}, "You play"), sides),
      h("fieldset", { class: "picks opponents" }, h("legend", {}, "Against"), opponents),
      this.offers.chooser(scenario),
      scenario.fronts.length > 0 && frontPickers(scenario, this.catalogue.opponents),
      options.length > 0 && h("details", {}, h("summary", {}, "Optional rules"), options),
    );
    this.#showTerms();
    const { components, units } = await ask("GET", `scenarios/${scenario.picture ?? scenario.id}`);
    if (this.scenario === scenario && this.isConnected)
      fill(this.#picture, poster(components, units));
  }

  /** The button stays in sight when the choices are scrolled out of it, so it repeats them. */
  #showTerms() {
    const chosen = [...this.#choices.querySelectorAll(".pick :checked + strong")];
    const [side, opponent] = chosen.map(({ textContent }) => textContent);
    this.#terms.textContent = `You play: ${side}. Against: ${opponent}.`;
  }

  /** @param {SubmitEvent} event */
  #start(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const body = {
      scenario: this.scenario.id,
      options: form.getAll("option"),
      components: form.get("components") || null,
      ...seatsFrom(this.scenario, form),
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
}

/**
 * A radio button drawn as a tab. Its summary shows while it is chosen.
 * @param {string} name @param {string} value @param {boolean} checked @param {string} title
 * @param {string} [summary] @param {() => void} [onchange]
 */
function pick(name, value, checked, title, summary, onchange) {
  return h(
    "label",
    { class: "pick" },
    h("input", { type: "radio", name, value, checked, onchange }),
    h("strong", {}, title),
    summary ? h("small", {}, summary) : null,
  );
}

customElements.define("front-page", FrontPage);
