/** @import { Components, LogEvent, Preview, Standing } from "./types.js" */
import { ask, Refused, seatsAt, send } from "./api.js";
import { Kit } from "./kit.js";

/** One game on the server, seen from whichever of this browser's seats has to decide. */
export class Session {
  /** Each seat may know of different events. @type {Record<string, LogEvent[]>} */
  #logs = {};
  #tokens;

  /** @param {string} id */
  static async open(id) {
    const tokens = await seatsAt(id);
    const token = Object.values(tokens)[0];
    const [components, standing] = await Promise.all([
      ask("GET", `games/${id}/components`, { token }),
      ask("GET", `games/${id}?since=0`, { token }),
    ]);
    const session = new Session(id, tokens, components, standing);
    await session.#accept(standing);
    return session;
  }

  /**
   * @param {string} id @param {Record<string, string>} tokens
   * @param {Components} components @param {Standing} standing
   */
  constructor(id, tokens, components, standing) {
    this.id = id;
    this.#tokens = tokens;
    this.kit = new Kit(components);
    this.standing = standing;
  }

  get log() {
    return this.#logs[this.standing.seat];
  }

  get canUndo() {
    return !this.standing.view.result && (this.standing.undo_side ?? "") in this.#tokens;
  }

  /** @param {string[]} actions @returns {Promise<Preview>} */
  preview(actions) {
    const token = this.#tokens[this.standing.seat];
    return ask("POST", `games/${this.id}/preview`, { token, body: { actions } });
  }

  /** @param {string[]} actions @returns {Promise<LogEvent[]>} all that happened as a result */
  order(actions) {
    return this.#change(this.standing.seat, "orders", { actions });
  }

  async undo() {
    await this.#change(this.standing.undo_side ?? this.standing.seat, "undo", {});
  }

  async file() {
    const token = this.#tokens[this.standing.seat];
    return (await send("GET", `games/${this.id}/file`, { token })).blob();
  }

  /** @param {string} seat @param {string} path @param {object} body */
  async #change(seat, path, body) {
    try {
      /** @type {Standing} */
      const standing = await ask("POST", `games/${this.id}/${path}?since=${this.#known(seat)}`, {
        token: this.#tokens[seat],
        body: { ...body, version: this.standing.version },
      });
      if (path === "undo") this.#logs = { [seat]: this.#logs[seat] };
      await this.#accept(standing);
      return standing.log.events;
    } catch (error) {
      if (error instanceof Refused && error.status === 409) {
        this.#logs = {};
        await this.#sitAt(seat);
      }
      throw error;
    }
  }

  /** @param {string} seat */
  #known(seat) {
    return this.#logs[seat]?.length ?? 0;
  }

  /** @param {string} seat */
  async #sitAt(seat) {
    const token = this.#tokens[seat];
    await this.#accept(await ask("GET", `games/${this.id}?since=${this.#known(seat)}`, { token }));
  }

  /** @param {Standing} standing */
  async #accept(standing) {
    const { seat, side, log } = standing;
    this.#logs[seat] = [...(this.#logs[seat] ?? []).slice(0, log.since), ...log.events];
    this.standing = standing;
    if (side && side !== seat && side in this.#tokens) await this.#sitAt(side);
  }
}
