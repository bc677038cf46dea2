/** @import { GameTable } from "../table.js" */
/** @import { LogEvent } from "../types.js" */
import { smoothPath } from "../art/geometry.js";
import { svg } from "../art/svg.js";
import { fill, h } from "../dom.js";
import { complain } from "../panels/toast.js";
import { action } from "./dialog.js";
import { recall, remember } from "./memory.js";

/** @typedef {{text: string, places: string[]}} Line */

const HEADINGS = {
  losses: "Losses",
  ground: "Ground taken",
  arrivals: "Arrivals",
  rolls: "Rolls",
  notices: "Notices",
};

/** What has happened since this seat's last visit, with the trail of each move on the map. */
export class Digest {
  element = h("section", { class: "digest", "aria-label": "Digest", hidden: true });
  #trails = svg("g", { class: "trails" });
  /** The fingerprint when it was opened, which a take-back changes. */
  #dice = "";
  /** What has been played back since the player was last asked. @type {LogEvent[]} */
  #untold = [];

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
    table.board.highlights.below.append(this.#trails);
  }

  get #key() {
    return this.table.session.chair.seenKey;
  }

  /** Call before `markSeen`, on arriving or on coming back to the tab. */
  async open() {
    const { log, isRemote, chair } = this.table.session;
    const since = recall(this.#key) ?? log.length;
    const moves = log.slice(since).filter(({ kind }) => kind === "move");
    if (since >= log.length || !(isRemote || moves.length)) return;
    const news = await chair.ask("GET", `digest?since=${since}`).catch(complain);
    if (news) this.#show("Since your last visit", news, moves);
  }

  /** Once the computer has played a turn, which comes in several parts, what it cost.
   * @param {LogEvent[]} part just played back */
  async sumUp(part) {
    const { log, isRemote, chair, side, standing } = this.table.session;
    this.#untold = this.#untold.concat(part);
    if (!standing.view.decision && !standing.view.result) return;
    const events = this.#untold.splice(0);
    const hasMoved = events.some(({ kind, units }) => kind === "move" && units[0]?.side !== side);
    const isWholeTurn = hasMoved && events.at(0)?.phase !== standing.view.phase;
    if (!isWholeTurn || isRemote || this.table.session.chairs.length > 1) return;
    const news = await chair
      .ask("GET", `digest?since=${log.length - events.length}`)
      .catch(complain);
    const isStillNews = news && log === this.table.session.log;
    if (isStillNews) this.#show("Since your last order", { ...news, rolls: [], notices: [] }, []);
  }

  /** @param {string} title @param {Record<string, Line[]>} news @param {LogEvent[]} moves */
  #show(title, news, moves) {
    const groups = Object.entries(HEADINGS).flatMap(([id, heading]) => {
      const lines = news[id];
      return lines.length ? this.#group(heading, lines, id !== "rolls" && lines.length < 5) : [];
    });
    if (!(groups.length || moves.length)) return;
    this.#trails.replaceChildren(...moves.flatMap((move) => this.#trail(move)));
    this.#dice = this.table.session.standing.view.dice;
    this.element.hidden = false;
    fill(
      this.element,
      h("h2", {}, title),
      groups,
      moves.length > 0 && this.#group("Moves, traced on the map", moves, false),
      action("Dismiss", () => this.close()),
    );
  }

  close() {
    this.element.hidden = true;
    this.#trails.replaceChildren();
  }

  /** After a take-back it would tell of what never happened. */
  keepUp() {
    if (this.#dice !== this.table.session.standing.view.dice) this.close();
    this.markSeen();
  }

  markSeen() {
    if (!document.hidden) remember(this.#key, this.table.session.log.length);
  }

  /** @param {string} heading @param {Line[]} events @param {boolean} open */
  #group(heading, events, open) {
    const { board } = this.table;
    const lines = events.map(({ text, places }) =>
      h(
        "li",
        {
          onpointerenter: () => board.highlights.point(places),
          onclick: () => board.reveal(places),
        },
        text,
      ),
    );
    const summary = h("summary", {}, `${heading} (${events.length})`);
    return h("details", { open }, summary, h("ol", {}, lines));
  }

  /** @param {LogEvent} move */
  #trail({ places, units }) {
    const { layout } = this.table.board;
    const points = places.filter((hex) => layout.has(hex)).map((hex) => layout.centre(hex));
    if (points.length < 2) return [];
    const start = svg("circle", { cx: points[0].x, cy: points[0].y, r: 9 });
    const line = svg("path", { d: smoothPath(points) });
    return svg("g", { "data-side": units[0]?.side ?? "" }, line, start);
  }
}
