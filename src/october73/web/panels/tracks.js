/** @import { View } from "../types.js" */
/** @import { GameTable } from "../table.js" */
import { fill, h } from "../dom.js";

/** The game's running figures. One that has a limit is drawn as a gauge. */
export class Tracks {
  element = h("section", { class: "tracks", "aria-label": "Tracks" });
  #drawn = "";

  /** @param {GameTable} table */
  constructor(table) {
    this.table = table;
  }

  show() {
    const { tracks } = this.table.draft.view;
    if (JSON.stringify(tracks) === this.#drawn) return;
    this.#drawn = JSON.stringify(tracks);
    const gaugesFirst = tracks.toSorted((a, b) => Number(!a.limit) - Number(!b.limit));
    fill(this.element, gaugesFirst.map(track)).hidden = !tracks.length;
  }
}

/** @param {View["tracks"][number]} track */
function track({ title, value, limit }) {
  if (limit === 1 && value) return h("p", { class: "track alarm" }, title);
  if (limit === null) return h("p", { class: "track" }, title, " ", h("b", {}, value));
  const zones = { low: limit * 0.6, high: limit * 0.85, optimum: 0 };
  return h(
    "p",
    { class: "track gauge" },
    title,
    h("meter", { value, max: limit, ...zones, "aria-label": title }),
    h("span", {}, h("b", {}, value), ` of ${limit}`),
  );
}
