/** @import { Components, LogEvent, Preview, ServerFacts } from "./types.js" */
import { ask, Refused, send } from "./api.js";
import { Kit } from "./kit.js";
import { Chair, UNTOLD } from "./online/chair.js";
import { forgetSeat, keepSeats, recall, remember, tokensAt } from "./online/memory.js";

const PREVIEWS_KEPT = 100;
const RECENT_EVENTS = 200;

/** @param {string | null} seat */
const sideOf = (seat) => seat?.split("/")[0] ?? null;

/**
 * One game, seen from whichever of this browser's seats has to decide.
 * News arrives at any time, but `standing` and `log` hold still until the table calls `advance`.
 */
export class Session {
  onnews = () => {};
  /** Those of the present position. @type {Map<string, Promise<Preview>>} */
  #previews = new Map();

  /** @param {string} id @param {string} [spectator] a spectator's token */
  static async open(id, spectator) {
    const [server, chairs] = await Promise.all([
      ask("GET", "server"),
      spectator ? Promise.all([Chair.take(id, spectator)]) : takeChairs(id),
    ]);
    const [components] = await Promise.all([
      chairs[0].ask("GET", "components"),
      ...chairs.map(hearRecent),
    ]);
    return new Session(id, chairs, components, server);
  }

  /** @param {string} id @param {Chair[]} chairs @param {Components} components
   * @param {ServerFacts} server */
  constructor(id, chairs, components, server) {
    this.id = id;
    this.chairs = chairs;
    this.server = server;
    this.kit = new Kit(components);
    this.chair = chairs.find(isAsked) ?? chairs[0];
    this.standing = this.chair.standing;
    this.log = this.chair.log;
    for (const chair of chairs) chair.onnews = () => this.#hear(chair);
    this.#noteFingerprint();
  }

  connect() {
    for (const chair of this.chairs) chair.connect();
  }

  disconnect() {
    for (const chair of this.chairs) chair.disconnect();
  }

  /** The seats, chat and proposals, which are always the latest. */
  get latest() {
    return this.chair.standing;
  }

  get side() {
    return sideOf(this.standing.seat);
  }

  /** Whether anybody plays from another browser. */
  get isRemote() {
    const { players, seats } = this.latest;
    return Object.keys(seats).some(
      (seat) => (players[seat] === "human" || seats[seat].held) && !this.chairAt(seat),
    );
  }

  get canUndo() {
    return Boolean(this.#undoer);
  }

  get isBehind() {
    const { standing, log } = this.chair;
    const differs = standing.seat
      ? standing.version !== this.standing.version
      : JSON.stringify(standing.view) !== JSON.stringify(this.standing.view);
    const hasNews = log.length !== this.log.length || log.at(-1) !== this.log.at(-1);
    return differs || hasNews || this.#nextChair !== this.chair;
  }

  /** Whether the next choice is sealed from somebody else at this screen. */
  get isNextChoicePrivate() {
    const isShared = this.chairs.some(({ standing }) => sideOf(standing.seat) !== this.nextSide);
    return isShared && Boolean(this.#nextChair.standing.view.decision?.sealed);
  }

  get nextSide() {
    return sideOf(this.#nextChair.standing.seat);
  }

  /** Take in this seat's news. @returns {LogEvent[]} what has happened since the last time */
  advance() {
    const { standing, log } = this.chair;
    const fresh = log.findIndex((event, i) => event !== this.log[i] && this.log[i] !== UNTOLD);
    const isTakenBack = standing.view.dice !== this.standing.view.dice;
    [this.standing, this.log] = [standing, log];
    this.#previews.clear();
    this.#noteFingerprint();
    return fresh < 0 || isTakenBack ? [] : log.slice(fresh);
  }

  /** At a shared screen, move to the seat that has to decide. */
  changeChairs() {
    this.chair = this.#nextChair;
    this.advance();
  }

  /** @param {string} seat */
  chairAt(seat) {
    return this.chairs.find((chair) => chair.standing.seat === seat);
  }

  /** @param {string[]} actions @returns {Promise<Preview>} */
  preview(actions) {
    const key = actions.join();
    const preview = this.#previews.get(key) ?? this.chair.ask("POST", "preview", { actions });
    if (this.#previews.size >= PREVIEWS_KEPT) this.#previews.clear();
    this.#previews.set(key, preview);
    preview.catch(() => this.#previews.delete(key));
    return preview;
  }

  /** @param {string[]} actions */
  order(actions, version = this.standing.version) {
    return this.change("orders", { actions, version });
  }

  /** With nothing to undo, the server says why. */
  async undo() {
    const chair = this.#undoer ?? this.chair;
    await this.change("undo", { version: chair.standing.version }, chair);
  }

  /** @param {string} path @param {object} body */
  async change(path, body, chair = this.chair, method = "POST") {
    try {
      await chair.change(method, path, body);
    } catch (error) {
      if (error instanceof Refused && error.status === 409) await chair.reload();
      throw error;
    }
    await Promise.all(this.chairs.map((other) => other !== chair && other.refresh()));
  }

  get hasWholeLog() {
    return this.log[0] !== UNTOLD;
  }

  async fetchWholeLog() {
    await this.chair.reload();
    if (!this.isBehind) this.advance();
  }

  async file() {
    return (await send("GET", `games/${this.id}/file`, { token: this.chair.token })).blob();
  }

  /** The dice fingerprints that this browser saw while the game was being played.
   * @returns {string[]} */
  get fingerprints() {
    return recall(`dice ${this.id}`) ?? [];
  }

  #noteFingerprint() {
    const { dice, result } = this.standing.view;
    const known = this.fingerprints;
    if (!result && !known.includes(dice)) remember(`dice ${this.id}`, [...known, dice]);
  }

  get #nextChair() {
    return isAsked(this.chair) ? this.chair : (this.chairs.find(isAsked) ?? this.chair);
  }

  /** Undoing the other side's sealed choice would show it. */
  get #undoer() {
    const isSealed = this.standing.view.decision?.sealed;
    return [this.chair, ...this.chairs].find(
      ({ standing }) =>
        standing.view.can_undo && (!isSealed || sideOf(standing.seat) === this.side),
    );
  }

  /** @param {Chair} chair */
  #hear(chair) {
    if (chair.loss && chair.standing.seat) forgetSeat(this.id, chair.standing.seat);
    if (chair.loss && this.chairs.length > 1) {
      this.chairs = this.chairs.filter((other) => other !== chair);
      if (this.chair === chair) this.chair = this.chairs[0];
    }
    this.onnews();
  }
}

/** @param {Chair} chair */
const isAsked = (chair) => Boolean(chair.standing.view.decision);

/** The end of the log, and all that is new since the last visit. @param {Chair} chair */
async function hearRecent(chair) {
  const { length } = chair.log;
  const since = Math.min(length - RECENT_EVENTS, recall(chair.seenKey) ?? length);
  if (length) await chair.reload(Math.max(since, 0));
}

/** The seats that this browser still holds at a game. The host may take up its own again.
 * @param {string} id @returns {Promise<Chair[]>} */
async function takeChairs(id) {
  const taken = Object.entries(tokensAt(id) ?? {}).map(([seat, token]) =>
    Chair.take(id, token).catch((error) => {
      if (!(error instanceof Refused && [401, 404].includes(error.status))) throw error;
      forgetSeat(id, seat);
      return [];
    }),
  );
  const chairs = (await Promise.all(taken)).flat();
  if (chairs.length) return chairs;
  if (!(await ask("GET", "server")).host) {
    throw new Refused(401, "This browser holds no seat at that game. Ask for an invitation.");
  }
  const tokens = keepSeats(await ask("POST", `games/${id}/tokens`));
  return Promise.all(Object.values(tokens).map((token) => Chair.take(id, token)));
}
