/** @import { KeptSet, Shelf } from "./types.js" */
import { ask, send } from "../api.js";
import { h } from "../dom.js";
import { action } from "../online/dialog.js";
import { recall } from "../online/memory.js";
import { complain } from "../panels/toast.js";
import { askFor, counted, download, fileButton, labelled, select } from "./controls.js";
import { Draft } from "./draft.js";

/** Every set that the server keeps. */
export async function shelfPage() {
  document.title = "Component sets · October 73";
  const { host } = await ask("GET", "server");
  /** @type {Shelf | null} */
  const shelf = host ? await ask("GET", "sets") : null;
  return h(
    "main",
    { class: "set-shelf" },
    h("a", { href: "./", class: "home" }, "← October 73"),
    h("h1", {}, "Component sets"),
    h(
      "p",
      { class: "lead" },
      "Our maps, counters and most tables are reconstructions. If you own a printed game, put its ",
      "own in their place and play the real thing. A set can also hold scenarios of your making.",
    ),
    shelf ? contents(shelf) : h("p", {}, "Sets here are kept by the server's host."),
  );
}

/** @param {Shelf} shelf */
function contents({ games, sets }) {
  const open = (/** @type {{name: string}} */ { name }) => {
    Draft.forget(name); // of a set that once had this name
    location.hash = `#/${name}`;
  };
  const form = h(
    "form",
    { class: "new-set" },
    labelled("Game", select(Object.entries(games), "", undefined, "game")),
    labelled(
      "Name",
      h("input", { name: "title", required: true, maxlength: 100, value: "My copy" }),
    ),
    h("button", { class: "primary" }, "Make a new set"),
    fileButton("Import a zip", ".zip", async (body) =>
      open(await ask("POST", "sets/zips", { body })),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask("POST", "sets", { body: Object.fromEntries(new FormData(form)) }).then(open, complain);
  });
  return [
    form,
    h(
      "ul",
      {},
      sets.map((set) => entry(set, games)),
    ),
  ];
}

/** @param {KeptSet} set @param {Shelf["games"]} games */
function entry({ name, title, game, scenarios, fault }, games) {
  const facts = [
    game ? games[game] : `It cannot be opened. ${fault}`,
    scenarios.length > 0 && counted(scenarios.length, "scenario"),
    recall(`draft ${name}`) && "unsaved changes in this browser",
  ];
  const remove = () =>
    askFor(
      `Delete ${title}?`,
      "Delete the set",
      ["Games that were begun with it go on."],
      async () => {
        await ask("DELETE", `sets/${name}`);
        Draft.forget(name);
        item.remove();
      },
    );
  /** @type {HTMLElement} */
  const item = h(
    "li",
    {},
    h(
      "a",
      { href: `#/${name}` },
      h("strong", {}, title),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    game && action("Download", () => downloadSet(name)),
    action("Delete", remove),
  );
  return item;
}

/** @param {string} name */
export async function downloadSet(name) {
  download(await (await send("GET", `sets/${name}/zip`)).blob(), `${name}.zip`);
}
