/** @import { Base, Form, Grid, Shelf } from "./types.js" */
import { ask, Refused } from "../api.js";
import { h } from "../dom.js";
import { action, openDialog } from "../online/dialog.js";
import { askFor, fileButton, labelled, select, tick } from "./controls.js";
import { Draft } from "./draft.js";

/** @param {string} name */
export const scenarioFiles = (name) => [`scenarios/${name}.toml`, `scenarios/${name}.csv`];

/** @param {Draft} draft @param {string} base @param {string[]} options @returns {Promise<Base>} */
export const baseOf = (draft, base, options) =>
  ask("POST", "editor/bases", { body: { ...draft.body, base, options } });

/** Under a name that is made from its title, and is not yet taken.
 * @param {Draft} draft @param {[Form, Grid]} scenario @returns {string} its address */
function add(draft, [settings, units]) {
  const words = settings.title.toLowerCase().match(/[a-z0-9]+/g) ?? ["scenario"];
  const stem = words.join("-").replace(/^the-/, "").slice(0, 36);
  const isTaken = (/** @type {string} */ name) =>
    draft.file(scenarioFiles(name)[0]) ||
    draft.contents.bases.some(({ id }) => id.endsWith(`/${name}`));
  let name = stem;
  for (let n = 2; isTaken(name); n++) name = `${stem}-${n}`;
  const [toml, csv] = scenarioFiles(name);
  draft.change({ [toml]: settings, [csv]: units });
  return `#/${draft.name}/scenarios/${name}`;
}

/** @param {Draft} draft */
export function askForScenario(draft) {
  const { bases, game, title } = draft.contents;
  const name = h("input", { name: "title", required: true, maxlength: 100, value: "My scenario" });
  const fromFile = fileButton("Start from a saved game instead", ".json", async (body) => {
    const found = await ask("POST", "editor/positions", { body });
    if (found.game !== game) throw new Refused(0, `That is not a game of ${title}.`);
    location.hash = add(draft, [{ ...found.scenario[0], title: name.value }, found.scenario[1]]);
    dialog.close();
  });
  const content = [
    labelled("Title", name),
    labelled(
      "Rules and maps of",
      select(
        bases.map(({ id, title }) => [id, title]),
        "",
        undefined,
        "base",
      ),
    ),
    tick("Begin with the rulebook's set-up and arrivals", true, undefined, "filled"),
  ];
  const dialog = askFor("New scenario", "Make the scenario", content, async (form) => {
    const [settings, units] = (await baseOf(draft, `${form.get("base")}`, [])).opening;
    location.hash = add(draft, [
      { ...settings, title: name.value },
      form.has("filled") ? units : units.slice(0, 1),
    ]);
  });
  dialog.append(...fromFile);
}

/** From the table: open the editor on a position, in a new set or a kept one.
 * @param {Blob} body a saved game */
export async function editPosition(body) {
  const { game, files, scenario } = await ask("POST", "editor/positions", { body });
  /** @type {Shelf} */
  const { sets } = await ask("GET", "sets");
  const open = async (/** @type {string} */ name) => {
    location.href = `editor.html${add(await Draft.open(name), scenario)}`;
  };
  const inNewSet = async () => {
    const { name } = await ask("POST", "sets", { body: { game, files, title: "My scenarios" } });
    Draft.forget(name);
    await open(name);
  };
  const kept = sets.filter((set) => set.game === game);
  if (!kept.length) return inNewSet();
  const buttons = kept.map(({ name, title }) => action(title, () => open(name)));
  openDialog(
    "Add it to which set?",
    ...buttons,
    action("A new set, with this game's components", inNewSet),
  );
}
