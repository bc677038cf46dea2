/** @import { Summary } from "../types.js" */
import { ask, send } from "../api.js";
import { capitalised, h } from "../dom.js";
import { complain } from "../panels/toast.js";
import { allTokens } from "./memory.js";

const MOST_GAMES = 500;

/** This browser's games, those that wait for it first. A host also sees the rest.
 * @param {boolean} isHost @returns {Promise<Summary[]>} */
export async function fetchGames(isHost) {
  const tokens = Object.fromEntries(Object.entries(allTokens()).slice(0, MOST_GAMES));
  /** @type {Summary[][]} */
  const [own, all] = await Promise.all([
    ask("POST", "summaries", { body: { tokens } }),
    isHost ? ask("GET", "games") : [],
  ]);
  const others = all.filter(({ id }) => !own.some((game) => game.id === id));
  const waiting = own.filter((game) => game.your_move);
  return [...waiting, ...own.filter((game) => !game.your_move), ...others].slice(0, MOST_GAMES);
}

/** @param {Summary[]} games @param {boolean} isHost */
export function gameList(games, isHost) {
  const rows = games.map((game) => {
    const players = Object.entries(game.players).map(([side, who]) =>
      who === "human" ? side : `${side}: ${who}`,
    );
    const when = new Date(game.updated * 1000).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const title = game.lesson ? `Lesson: ${game.title.split(": ")[0]}` : game.title;
    const turn = `turn ${game.turn}${game.turns ? ` of ${game.turns}` : ""}`;
    /** @type {HTMLElement} */
    const row = h(
      "li",
      {},
      h(
        "a",
        { href: `#/game/${game.id}` },
        h("strong", {}, title, game.your_move && h("mark", {}, "Your move")),
        h("span", {}, capitalised(game.verdict?.split(": ")[0] ?? turn)),
        h("small", {}, `${players.join(" · ")} · ${when}`),
      ),
      isHost && h("button", { class: "quiet", onclick: () => remove(game, row) }, "Delete"),
    );
    return row;
  });
  return [h("h2", {}, "Your games"), h("ul", {}, rows)];
}

/** @param {Summary} game @param {HTMLElement} row */
function remove(game, row) {
  if (!confirm(`Delete this game of ${game.title}? That cannot be undone.`)) return;
  send("DELETE", `games/${game.id}`).then(() => row.remove(), complain);
}
