import { complain } from "../panels/toast.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { shelfPage } from "./shelf.js";

/** @type {Editor | null} */
let editor = null;

/** The address is `#/SET/PAGE`, where a page is mostly named by its file. */
async function route() {
  const asked = location.hash;
  const [, name, ...page] = asked.split("/");
  try {
    if (editor && editor.draft.name === name) return editor.turnTo(page.join("/"));
    const screen = name ? new Editor(await Draft.open(name)) : await shelfPage();
    if (asked !== location.hash) return;
    editor = screen instanceof Editor ? screen : null;
    document.body.replaceChildren(screen);
    editor?.turnTo(page.join("/"));
  } catch (error) {
    if (name) {
      history.replaceState(null, "", "#/");
      await route();
    }
    complain(error);
  }
}

addEventListener("hashchange", route);
route();
