/** What the front page offers besides the rulebooks' scenarios on our components. */
/** @import { Catalogue, Scenario } from "../types.js" */
/** @import { KeptSet, Offer } from "./types.js" */
import { ask } from "../api.js";
import { h } from "../dom.js";
import { picker } from "../online/dialog.js";
import { recall, remember } from "../online/memory.js";

export class Offers {
  /** @param {Catalogue} catalogue @param {boolean} isHost */
  static async open(catalogue, isHost) {
    return new Offers(catalogue, isHost ? (await ask("GET", "sets")).sets : []);
  }

  /** @param {Catalogue} catalogue @param {KeptSet[]} sets */
  constructor({ scenarios, short_scenarios }, sets) {
    /** @type {(offer: Offer, set?: KeptSet) => Scenario[]} */
    const staged = (offer, set) =>
      scenarios
        .filter(({ id }) => id === offer.base)
        .map((base) => ({
          ...base,
          ...offer,
          options: [],
          set: set?.name,
          summary: set ? `${offer.summary} From your set “${set.title}”.` : offer.summary,
          picture: set ? base.id : offer.id,
        }));
    /** @type {Scenario[]} */
    this.scenarios = [
      ...scenarios,
      ...short_scenarios.flatMap((offer) => staged(offer)),
      ...sets.flatMap((set) => set.scenarios.flatMap((offer) => staged(offer, set))),
    ];
    this.sets = sets;
    // The editor's Play button leaves this.
    const { set = "", scenario } = recall("next game") ?? {};
    remember("next game", null);
    this.chosen = set;
    this.first =
      this.scenarios.findLast((it) => it.id === scenario && [set, undefined].includes(it.set)) ??
      scenarios[0];
  }

  /** The choice of components for a scenario. It is the form's field `components`.
   * @param {Scenario} scenario */
  chooser(scenario) {
    const fitting = this.sets.filter(({ name, game }) =>
      scenario.set ? name === scenario.set : scenario.id.startsWith(`${game}/`),
    );
    const options = fitting.map(
      ({ name, title }) => /** @type {[string, string]} */ ([name, title]),
    );
    const select = picker(
      "Components",
      scenario.set ? options : [["", "Our reconstruction"], ...options],
      this.chosen,
    );
    select.name = "components";
    select.addEventListener("change", () => (this.chosen = select.value));
    const link = h(
      "a",
      { href: "editor.html" },
      fitting.length ? "Edit sets and scenarios" : "Put in your own game, or make a scenario",
    );
    return h("fieldset", { class: "picks components" }, h("legend", {}, "With"), select, link);
  }
}
