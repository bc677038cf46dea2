import { FrontPage } from "./front-page.js";
import { complain } from "./panels/toast.js";
import { Session } from "./session.js";
import { GameTable } from "./table.js";

async function route() {
  const address = location.hash;
  const id = address.match(/^#\/game\/(\w+)$/)?.[1];
  try {
    const screen = id ? new GameTable(await Session.open(id)) : await FrontPage.open();
    if (location.hash === address) document.body.replaceChildren(screen);
  } catch (error) {
    if (id) {
      history.replaceState(null, "", "#/");
      await route();
    }
    complain(error);
  }
}

addEventListener("hashchange", route);
route();
