/** @import { LogEvent, Message, Standing } from "../types.js" */
import { ask } from "../api.js";

const RETRY_MS = [300, 1000, 2000, 5000];
const GONE = [4401, 4404];
const PAST_THE_END = 1_000_000;

/** Keeps the place in the log of an early event that has not been fetched. */
export const UNTOLD = /** @type {LogEvent} */ ({ text: "" });

/** One seat's line to the server: the latest that it has heard, by request or by socket. */
export class Chair {
  /** @type {LogEvent[]} */
  log = [];
  /** @type {Message[]} */
  chat = [];
  isOnline = true;
  /** Why the seat is no longer this browser's, once it is not. */
  loss = "";
  onnews = () => {};
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;

  /** A long game's log runs to megabytes, so it is left for `reload` to fetch.
   * @param {string} id @param {string} token */
  static async take(id, token) {
    return new Chair(id, token, await ask("GET", `games/${id}?since=${PAST_THE_END}`, { token }));
  }

  /** @param {string} id @param {string} token @param {Standing} standing */
  constructor(id, token, standing) {
    this.id = id;
    this.token = token;
    this.standing = standing;
    this.log = Array(standing.log.since).fill(UNTOLD);
    this.#hear(standing);
  }

  /** Where this browser notes how much of the log the seat has seen. */
  get seenKey() {
    return `seen ${this.id} ${this.standing.seat}`;
  }

  /** @param {string} method @param {string} path @param {object} [body] */
  ask(method, path, body) {
    return ask(method, `games/${this.id}/${path}`, { token: this.token, body });
  }

  /** A request that answers with the seat's standing.
   * @param {string} method @param {string} path @param {object} body */
  async change(method, path, body) {
    const since = ["orders", "undo"].includes(path) ? this.log.length : 0;
    const before = this.standing;
    /** @type {Standing} */
    const standing = await this.ask(method, `${path}?since=${since}`, body);
    if (this.#isNews(standing, before)) this.#hear(standing);
  }

  /** The socket may have brought something newer since the request, and misses nothing.
   * @param {Standing} answer @param {Standing} before */
  #isNews(answer, before) {
    return this.standing === before || answer.version > this.standing.version;
  }

  /** Catch up with an order given from another seat at this screen, without waiting for the socket. */
  async refresh() {
    const before = this.standing;
    const path = `games/${this.id}?since=${this.log.length}`;
    /** @type {Standing} */
    const standing = await ask("GET", path, { token: this.token });
    if (standing.view.dice !== before.view.dice) await this.reload();
    else if (this.standing === before) this.#hear(standing);
    else if (standing.version > this.standing.version) await this.refresh();
  }

  async reload(since = 0) {
    const before = this.standing;
    /** @type {Standing} */
    const standing = await ask("GET", `games/${this.id}?since=${since}`, { token: this.token });
    if (this.#isNews(standing, before)) return this.#hear(standing);
    const { events } = standing.log;
    this.log = this.log.map((event, i) => (event === UNTOLD && events[i - since]) || event);
  }

  connect() {
    const address = new URL(`api/games/${this.id}/live`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    let isFirst = true;
    /** After its first message, a socket tells only of the units that have changed. */
    const units = new Map();
    this.#socket = socket;
    socket.onopen = () => {
      const { token, standing, log } = this;
      socket.send(JSON.stringify({ token, version: standing.version, since: log.length }));
    };
    socket.onmessage = ({ data }) => {
      /** @type {Standing} */
      const standing = JSON.parse(data);
      for (const unit of standing.view.units) units.set(unit.id, unit);
      standing.view.units = [...units.values()];
      this.isOnline = true;
      this.chat = standing.chat ?? this.chat;
      // A server restored from a backup starts again from a lower version.
      const isRestored = isFirst && this.#failures > 0;
      if (isRestored || standing.version >= this.standing.version) this.#hear(standing);
      else this.onnews();
      [isFirst, this.#failures] = [false, 0];
    };
    socket.onclose = ({ code }) => this.#dropped(code);
  }

  disconnect() {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
  }

  /** @param {number} code */
  #dropped(code) {
    this.isOnline = false;
    if (GONE.includes(code)) {
      this.loss = code === 4404 ? "This game has been deleted." : "This link no longer admits you.";
    } else {
      const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
      this.#retry = setTimeout(() => this.connect(), wait);
    }
    this.onnews();
  }

  /** @param {Standing} standing */
  #hear(standing) {
    const { since, events } = standing.log;
    if (since < this.log.length || events.length) this.log = spliced(this.log, since, events);
    this.standing = standing;
    this.onnews();
  }
}

/** An event that is told again keeps its identity, so that it is not played back twice.
 * @param {LogEvent[]} log @param {number} since @param {LogEvent[]} events */
function spliced(log, since, events) {
  const told = events.map((event, i) => {
    const known = log[since + i];
    return known && JSON.stringify(known) === JSON.stringify(event) ? known : event;
  });
  return [...log.slice(0, since), ...told];
}
