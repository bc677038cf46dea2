/** @import { Chair } from "./chair.js" */
import { h } from "../dom.js";

const LOOK_AGAIN_MS = 400;

/** It fills as the general studies a phase, and otherwise only shows activity.
 * @param {Chair} chair */
export function thinkingBar(chair) {
  const bar = h("progress", { "aria-label": "The computer is thinking" });
  const look = async () => {
    if (!bar.isConnected) return;
    // A lost connection is told of elsewhere.
    const { done } = await chair.ask("GET", "progress").catch(() => ({ done: null }));
    if (done === null) bar.removeAttribute("value");
    else bar.value = done;
    setTimeout(look, LOOK_AGAIN_MS);
  };
  setTimeout(look, LOOK_AGAIN_MS);
  return bar;
}
