/** @import { Chart, Entry, Unit } from "../types.js" */
/** @import { Session } from "../session.js" */
import { ask } from "../api.js";
import { legendOf, swatch } from "../art/legend.js";
import { chip } from "../board/piece.js";
import { fill, groupBy, h } from "../dom.js";
import { tallyTable } from "./forecast.js";
import { ruleLink } from "./rule-link.js";
import { complain } from "./toast.js";

/** The rules reference, the charts, the victory conditions, the legend and the calendar, beside the map. */
export class Library {
  element = h("section", { class: "library", "aria-label": "Rules and charts", hidden: true });
  /** @type {Entry[]} */
  #entries = [];
  #sought = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.kit = session.kit;
  }

  /** @param {string} rule */
  toggle(rule) {
    if (this.element.hidden) this.open(rule);
    else this.element.hidden = true;
  }

  /** @param {string} rule */
  async open(rule) {
    const [game] = this.kit.components.scenario.split("/");
    if (!this.#entries.length)
      this.#entries = (await ask("GET", `rules/${game}`).catch(complain)) ?? [];
    this.#sought = rule;
    this.#turnTo("Rules");
  }

  /** @param {string} page */
  #turnTo(page) {
    /** @type {Record<string, () => HTMLElement[]>} */
    const pages = {
      Rules: () => this.#rules(this.#entries),
      Charts: () => this.#charts(),
      Victory: () => this.#victory(),
      Legend: () => this.#legend(),
      Calendar: () => this.#calendar(),
    };
    const tabs = Object.keys(pages).map((name) =>
      h("button", { "aria-pressed": `${name === page}`, onclick: () => this.#turnTo(name) }, name),
    );
    const close = h("button", { class: "quiet", onclick: () => this.toggle("") }, "Close");
    fill(
      this.element,
      h("nav", {}, tabs, close),
      h("div", { class: "page", tabindex: 0 }, pages[page]()),
    );
    this.element.hidden = false;
    if (page === "Rules") this.element.querySelector(".sought")?.scrollIntoView();
  }

  /** @param {string} rule */
  #chapterOf(rule) {
    return this.#entries.find(({ id }) => id === rule)?.chapter;
  }

  /** Those for what is being decided come first. */
  #charts() {
    const { decision, phase } = this.session.standing.view;
    const rules = [this.#sought, decision?.rule ?? "", this.kit.phase(phase).rule];
    const chapters = rules.flatMap((rule) => this.#chapterOf(rule) ?? []);
    const isIdle = (/** @type {Chart} */ { rule }) =>
      !chapters.includes(this.#chapterOf(rule) ?? "");
    return this.kit.components.charts.toSorted((a, b) => +isIdle(a) - +isIdle(b)).map(chart);
  }

  #victory() {
    const { points, verdict, rule } = this.session.standing.view.score;
    const chapter = this.#chapterOf(rule);
    return [
      h("h2", {}, "As it stands"),
      h("p", {}, verdict),
      ...Object.values(points).map(tallyTable),
      ...this.#rules(this.#entries.filter((entry) => entry.chapter === chapter)),
    ];
  }

  /** @param {Entry[]} listed */
  #rules(listed) {
    return [...groupBy(listed, (entry) => entry.chapter)].flatMap(([chapter, entries]) => [
      h("h2", {}, chapter),
      ...entries.map(({ id, title, text, rulings }) =>
        h(
          "article",
          { "data-rule": id, class: id === this.#sought && "sought" },
          h("h3", {}, title, " ", h("code", {}, id)),
          h("p", {}, text),
          rulings.map((ruling) =>
            h(
              "p",
              { class: "ruling" },
              h("b", { title: "Model-labelled" }, "Our ruling. "),
              ruling,
            ),
          ),
        ),
      ),
    ]);
  }

  #legend() {
    return this.kit.components.maps.flatMap((map) => {
      const keys = legendOf(map).map(([name, look]) => h("li", {}, swatch(look), name));
      return [
        h("h2", {}, map.title),
        h("ul", { class: "legend" }, keys),
        h("p", { class: "note" }, `A reconstructed map. ${map.credit}`),
      ];
    });
  }

  #calendar() {
    const { dates, arrivals } = this.kit.components;
    const byTurn = groupBy(this.session.standing.view.units, ({ id }) => arrivals[id]);
    const counter = (/** @type {Unit} */ unit) =>
      h("span", { title: this.kit.name(unit.id) }, chip(this.kit, unit));
    return dates.flatMap((date, i) => [
      h("h3", {}, `Turn ${i + 1} · ${date}`),
      h("div", { class: "chips" }, (byTurn.get(i + 1) ?? []).map(counter)),
    ]);
  }
}

/** @param {Chart} chart */
function chart({ title, rule, headings, rows, sources }) {
  const mixed = new Set(sources).size > 1;
  const cells = (/** @type {string[]} */ [first, ...rest], /** @type {number} */ i) =>
    h(
      "tr",
      {},
      h("th", {}, first),
      [...rest, ...(mixed ? [sources[i]] : [])].map((cell) => h("td", {}, cell)),
    );
  return h(
    "article",
    {},
    h(
      "h3",
      {},
      title,
      " ",
      ruleLink(rule),
      !mixed && sources[0] && h("span", { class: "source" }, sources[0]),
    ),
    h(
      "table",
      { class: "chart" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          [...headings, ...(mixed ? ["Source"] : [])].map((heading) => h("th", {}, heading)),
        ),
      ),
      h("tbody", {}, rows.map(cells)),
    ),
  );
}
