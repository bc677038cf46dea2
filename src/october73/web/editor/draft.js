/** @import { Contents, Document, Documents, Form, Grid, Problem } from "./types.js" */
import { ask, Refused } from "../api.js";
import { recall, remember } from "../online/memory.js";
import { complain } from "../panels/toast.js";

const UNDO_STEPS = 200;
const CHECK_AFTER_MS = 500;

/** @typedef {{title: string, files: Documents}} Version */

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** A set as it is being edited. Until it is saved, this browser keeps it. */
export class Draft {
  onchange = () => {};
  /** Null until the first check. @type {Problem[] | null} */
  problems = null;
  isChecking = false;
  /** @type {Version[]} */
  #past = [];
  /** @type {Version[]} */
  #future = [];
  #timer = 0;
  #isAsking = false;

  /** @param {string} name */
  static async open(name) {
    const { game, revision, title, files } = await ask("GET", `sets/${name}`);
    return new Draft(name, await ask("GET", `editor/games/${game}`), revision, { title, files });
  }

  /** @param {string} name */
  static forget(name) {
    localStorage.removeItem(`october73 draft ${name}`);
  }

  /** @param {string} name @param {Contents} contents @param {string} revision @param {Version} saved */
  constructor(name, contents, revision, saved) {
    const kept = recall(`draft ${name}`);
    this.name = name;
    this.contents = contents;
    this.saved = saved;
    /** @type {string} */
    this.revision = kept?.revision ?? revision;
    /** @type {Version} */
    this.now = kept?.version ?? saved;
    if (kept) this.#past.push(saved);
  }

  /** What the server is sent. */
  get body() {
    return { game: this.contents.game, ...this.now };
  }

  get isSaved() {
    return this.now === this.saved;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The names of ours and the owner's. */
  get names() {
    return Object.keys({ ...this.contents.ours, ...this.now.files });
  }

  /** @param {string} name */
  owns(name) {
    return name in this.now.files;
  }

  /** @param {string} name @returns {Document} */
  file(name) {
    return this.now.files[name] ?? this.contents.ours[name];
  }

  /** @param {string} name */
  grid(name) {
    return /** @type {Grid} */ (this.file(name));
  }

  /** @param {string} name */
  form(name) {
    return /** @type {Form} */ (this.file(name));
  }

  /** @param {string[]} names */
  problemsOf(...names) {
    return this.problems?.filter(({ file }) => names.includes(file)) ?? [];
  }

  /** One step. A file that is null, or the same as ours, leaves the set.
   * @param {Record<string, Document | null>} changes */
  change(changes, title = this.now.title) {
    const differ = Object.entries(changes).some(([name, it]) =>
      it === null ? this.owns(name) : !same(it, this.file(name)),
    );
    if (!differ && title === this.now.title) return;
    const files = { ...this.now.files };
    for (const [name, file] of Object.entries(changes)) {
      if (file === null || same(file, this.contents.ours[name])) delete files[name];
      else files[name] = file;
    }
    [this.#past, this.#future] = [[...this.#past.slice(-UNDO_STEPS), this.now], []];
    this.#become({ title, files });
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  async save() {
    const { now, body, name } = this;
    const saved = await ask("PUT", `sets/${name}`, { body: { ...body, revision: this.revision } });
    [this.saved, this.revision] = [now, saved.revision];
    this.#keep();
    this.onchange();
  }

  /** One request at a time, and only the answer about the latest version counts. */
  async check() {
    if (this.#isAsking) return;
    const { now, body } = this;
    this.#isAsking = this.isChecking = true;
    const problems = await ask("POST", "editor/problems", { body }).catch((error) => [
      { file: "", row: null, column: "", cause: error.message },
    ]);
    this.#isAsking = false;
    if (now.files !== this.now.files) return void this.check();
    [this.problems, this.isChecking] = [problems, false];
    this.onchange();
  }

  /** @param {Version[]} from @param {Version[]} to */
  #step(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(this.now);
    this.#become(version);
  }

  /** @param {Version} version */
  #become(version) {
    [this.now, this.isChecking] = [version, true];
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), CHECK_AFTER_MS);
    this.onchange();
  }

  #keep() {
    try {
      if (this.isSaved) Draft.forget(this.name);
      else remember(`draft ${this.name}`, { revision: this.revision, version: this.now });
    } catch {
      complain(new Refused(0, "This browser has no room to keep your changes. Save the set now."));
    }
  }
}
