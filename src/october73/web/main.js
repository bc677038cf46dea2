import { remember, tokensAt } from "./online/memory.js";
import { complain } from "./panels/toast.js";
import { Session } from "./session.js";

/** Each screen's code is fetched only when it is wanted, and while the server finds the game.
 * @param {string} id @param {string} [secret] */
async function table(id, secret) {
  const opening = Session.open(id, secret);
  const [session, { GameTable }] = await Promise.all([opening, import("./table.js")]);
  return new GameTable(session);
}

/** Secrets travel after the #, which a browser never sends, so that no log can hold them.
 * @param {string[]} parts */
async function screenFor([, kind, id, secret]) {
  if (kind === "host") {
    remember("host key", id);
    history.replaceState(null, "", "#/");
  }
  if (kind === "game" || kind === "watch") return table(id, secret);
  if (kind !== "join") return (await import("./front-page.js")).FrontPage.open();
  const { welcome } = await import("./online/welcome.js");
  return welcome(id, secret).catch(async (error) => {
    if (!tokensAt(id)) throw error;
    history.replaceState(null, "", `#/game/${id}`); // a guest has come back by the same link
    return table(id);
  });
}

let visits = 0;

async function route() {
  const visit = ++visits;
  const parts = /^#(\/[\w-]+){2,3}$/.test(location.hash) ? location.hash.split("/") : [];
  try {
    const screen = await screenFor(parts);
    if (visit !== visits) return;
    document.body.replaceChildren(screen);
  } catch (error) {
    if (parts.length) {
      history.replaceState(null, "", "#/");
      await route();
    }
    complain(error);
  }
}

addEventListener("hashchange", route);
route();
