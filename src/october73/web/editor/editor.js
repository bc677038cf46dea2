/** @import { Page, Problem } from "./types.js" */
/** @import { Stop } from "./pages.js" */
import { ask, Refused } from "../api.js";
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { remember } from "../online/memory.js";
import { complain } from "../panels/toast.js";
import { askFor, counted, field } from "./controls.js";
import { Draft } from "./draft.js";
import { askForScenario } from "./new-scenario.js";
import { chapters, SCENARIOS } from "./pages.js";
import { downloadSet } from "./shelf.js";

const HAS_ITS_OWN_UNDO = "textarea, input:not(.cell, [type=radio], [type=checkbox], [type=range])";

/** One set: its files down the side, one of them open, and its problems below. */
export class Editor extends HTMLElement {
  #listeners = new AbortController();
  #nav = h("nav", { "aria-label": "Files" });
  #main = h("main");
  #problems = h("ol");
  #verdict = h("h2", { role: "status" });
  #undo = action("Undo", () => this.draft.undo());
  #redo = action("Redo", () => this.draft.redo());
  #save = action("Save", () => this.#saveOrAsk());
  /** @type {Stop | undefined} */
  #stop;
  /** @type {Page | undefined} */
  page;
  #listed = "";

  /** @param {Draft} draft */
  constructor(draft) {
    super();
    this.draft = draft;
    this.name = field("", (title) => title && draft.change({}, title), {
      "aria-label": "The set's name",
      maxlength: 100,
    });
    draft.onchange = () => this.#show();
  }

  connectedCallback() {
    const { draft } = this;
    const thenSaved = (/** @type {() => unknown} */ task) => async () => {
      if (await this.#saveOrAsk()) await task();
    };
    const header = h(
      "header",
      {},
      h("a", { href: "#/", class: "home" }, "← Sets"),
      h("h1", {}, draft.contents.title),
      this.name,
      this.#undo,
      this.#redo,
      this.#save,
      action(
        "Download",
        thenSaved(() => downloadSet(draft.name)),
      ),
      action(
        "Save and play",
        thenSaved(() => this.#play()),
        "primary",
      ),
    );
    const footer = h("aside", { "aria-label": "Problems" }, this.#verdict, this.#problems);
    fill(this, header, this.#nav, this.#main, footer);
    addEventListener("keydown", (event) => this.#obey(event), { signal: this.#listeners.signal });
    draft.check();
  }

  disconnectedCallback() {
    this.#listeners.abort();
    this.draft.onchange = () => {};
  }

  get #stops() {
    return Object.values(chapters(this.draft)).flat();
  }

  /** @param {string} id */
  turnTo(id) {
    const stop = this.#stops.find((it) => it.id === id) ?? this.#stops[0];
    if (stop.id === this.#stop?.id) return;
    [this.#stop, this.page] = [stop, stop.open()];
    fill(this.#main, this.page.element);
    this.#show();
  }

  #show() {
    const { draft } = this;
    if (!this.#stops.some(({ id }) => id === this.#stop?.id)) return this.turnTo("");
    document.title = `${draft.now.title} · October 73`;
    if (document.activeElement !== this.name) this.name.value = draft.now.title;
    this.#undo.disabled = !draft.canUndo;
    this.#redo.disabled = !draft.canRedo;
    this.#save.disabled = draft.isSaved;
    this.#save.textContent = draft.isSaved ? "Saved" : "Save";
    this.ariaBusy = `${draft.isChecking}`;
    this.#list();
    Promise.resolve(this.page?.show()).catch(complain);
  }

  /** The files and the problems. They are left alone if they can be, so that no click is lost. */
  #list() {
    const { draft } = this;
    const isHere = (/** @type {Problem} */ { file }) => Number(this.#stop?.files.includes(file));
    const problems = draft.problems?.toSorted((a, b) => isHere(b) - isHere(a));
    const verdict = problems?.length ? counted(problems.length, "problem") : "Ready to play";
    this.#verdict.textContent = draft.isChecking ? "Checking…" : verdict;
    this.#verdict.className = problems?.length ? "bad" : "good";
    const sections = Object.entries(chapters(draft)).map(([title, stops]) =>
      h(
        "section",
        {},
        h("h2", {}, title),
        stops.map((stop) => this.#link(stop)),
        title === SCENARIOS && action("+ New scenario", () => askForScenario(draft), "quiet"),
      ),
    );
    const listed = JSON.stringify([sections.map((it) => it.innerHTML), problems]);
    if (listed === this.#listed) return;
    const hadFocus = this.#nav.contains(document.activeElement);
    this.#listed = listed;
    fill(this.#nav, sections);
    if (hadFocus) this.#nav.querySelector(/** @type {"a"} */ ("a[aria-current]"))?.focus();
    fill(
      this.#problems,
      problems?.map((problem) => h("li", {}, this.#problem(problem))),
    );
  }

  /** @param {Stop} stop */
  #link({ id, title, files, under }) {
    const { draft } = this;
    if (under && under !== (this.#stop?.under ?? this.#stop?.id)) return null;
    const count = draft.problemsOf(...files).length;
    return h(
      "a",
      {
        href: `#/${draft.name}/${id}`,
        class: under && "minor",
        "aria-current": id === this.#stop?.id && "page",
      },
      h("span", {}, title),
      files.some((name) => draft.owns(name)) && h("small", { class: "yours" }, "yours"),
      count > 0 && h("b", { title: counted(count, "problem") }, count),
    );
  }

  /** @param {Problem} problem */
  #problem(problem) {
    const { file, row, column, cause } = problem;
    const stop = this.#stops.findLast(({ files }) => files.includes(file));
    const place = [file, row && `row ${row}`, column && (row ? `column “${column}”` : column)];
    const onclick = () => {
      if (!stop) return;
      location.hash = `#/${this.draft.name}/${stop.id}`;
      this.turnTo(stop.id);
      this.page?.point?.(problem);
    };
    return h(
      "button",
      { onclick },
      h("b", {}, place.filter(Boolean).join(", ")),
      file && ": ",
      cause,
    );
  }

  /** @param {KeyboardEvent} event */
  #obey(event) {
    const { ctrlKey, metaKey, shiftKey, target } = event;
    const key =
      (ctrlKey || metaKey) && !document.querySelector("dialog") && event.key.toLowerCase();
    const isTyping = target instanceof Element && target.matches(HAS_ITS_OWN_UNDO);
    if (key === "s") {
      if (target instanceof HTMLElement) target.blur(); // which enters what was being typed
      this.#saveOrAsk().catch(complain);
    } else if (isTyping || (key !== "z" && key !== "y")) return;
    else if (key === "y" || shiftKey) this.draft.redo();
    else this.draft.undo();
    event.preventDefault();
  }

  /** @returns {Promise<boolean>} whether the set is saved */
  async #saveOrAsk() {
    const { draft } = this;
    try {
      if (!draft.isSaved) await draft.save();
      return true;
    } catch (error) {
      if (!(error instanceof Refused && error.status === 409)) throw error;
      askFor("Keep both?", "Save mine as a new set", [error.message], async () => {
        const { name } = await ask("POST", "sets", { body: draft.body });
        Draft.forget(draft.name);
        location.hash = `#/${name}`;
      });
      return false;
    }
  }

  #play() {
    const { name, contents, problems, isChecking } = this.draft;
    if (problems?.length && !isChecking) {
      throw new Refused(0, "The set is saved. Mend the problems listed below before you play.");
    }
    const own = this.#stop?.id.match(/^scenarios\/([\w-]+)/)?.[1];
    remember("next game", {
      set: name,
      scenario: own ? `${contents.game}/${own}` : contents.bases[0].id,
    });
    location.href = "./";
  }
}

customElements.define("set-editor", Editor);
