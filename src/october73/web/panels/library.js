/** @import { Chart, Entry, Unit } from "../types.js" */
/** @import { Session } from "../session.js" */
import { ask } from "../api.js";
import { chip } from "../board/piece.js";
import { fill, groupBy, h } from "../dom.js";
import { tallyTable } from "./forecast.js";
import { legend } from "./legend.js";
import { ruleLink } from "./rule-link.js";
import { complain } from "./toast.js";

/** The rules reference, the charts, the victory conditions, the legend and the calendar, beside the map. */
export class Library {
  element = h("section", { class: "library", "aria-label": "Rules and charts", hidden: true });
  /** @type {Entry[]} */
  #entries = [];
  #sought = "";
  #follows = false;
  #page = "";
  #score = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.kit = session.kit;
  }

  /** It opens at the rule for the phase, and keeps up with the game until another is sought. */
  toggle() {
    if (this.element.hidden) this.open(this.#phaseRule);
    else this.element.hidden = true;
  }

  /** @param {string} rule */
  async open(rule, page = "Rules") {
    const [game] = this.kit.components.scenario.split("/");
    if (!this.#entries.length)
      this.#entries = (await ask("GET", `rules/${game}`).catch(complain)) ?? [];
    this.#sought = rule;
    this.#follows = rule === this.#phaseRule;
    this.#turnTo(page);
  }

  showVictory() {
    return this.open(this.#phaseRule, "Victory");
  }

  show() {
    if (this.element.hidden) return;
    const hasMovedOn = this.#follows && this.#sought !== this.#phaseRule;
    if (hasMovedOn) this.#sought = this.#phaseRule;
    const hasScored = this.#page === "Victory" && this.#score !== this.#scoreNow;
    if (hasScored || (hasMovedOn && ["Rules", "Charts"].includes(this.#page)))
      this.#turnTo(this.#page);
  }

  get #phaseRule() {
    return this.kit.phase(this.session.standing.view.phase).rule;
  }

  get #scoreNow() {
    return JSON.stringify(this.session.standing.view.score);
  }

  /** @param {string} page */
  #turnTo(page) {
    /** @type {Record<string, () => HTMLElement[]>} */
    const pages = {
      Rules: () => this.#rules(this.#entries),
      Charts: () => this.#charts(),
      Victory: () => this.#victory(),
      Legend: () => legend(this.kit, this.session.standing.view),
      Calendar: () => this.#calendar(),
    };
    const tabs = Object.keys(pages).map((name) =>
      h("button", { "aria-pressed": `${name === page}`, onclick: () => this.#turnTo(name) }, name),
    );
    const close = h("button", { class: "quiet", onclick: () => this.toggle() }, "Close");
    fill(
      this.element,
      h("nav", {}, tabs, close),
      h("div", { class: "page", tabindex: 0 }, pages[page]()),
    );
    this.element.hidden = false;
    [this.#page, this.#score] = [page, this.#scoreNow];
    if (page === "Rules") this.element.querySelector(".sought")?.scrollIntoView();
  }

  /** @param {string} rule */
  #chapterOf(rule) {
    return this.#entries.find(({ id }) => id === rule)?.chapter;
  }

  /** Those for what is being decided come first. */
  #charts() {
    const { decision } = this.session.standing.view;
    const rules = [this.#sought, decision?.rule ?? "", this.#phaseRule];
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
      ...this.kit.components.charts.filter((it) => this.#chapterOf(it.rule) === chapter).map(chart),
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
