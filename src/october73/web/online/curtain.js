import { h } from "../dom.js";

/** Hides the whole table until the next player is alone at the screen.
 * @param {string} side the name of the side that chooses next */
export function passTheScreen(side) {
  return new Promise((resolve) => {
    // A dialog tells of its closing only a frame later.
    const lift = () => {
      curtain.close();
      resolve(curtain.remove());
    };
    /** @type {HTMLDialogElement} */
    const curtain = h(
      "dialog",
      { class: "curtain", "aria-label": "Pass the screen", onclose: lift },
      h("h2", {}, "Pass the screen"),
      h("p", {}, `The next choice is sealed. Only the player of ${side} should look.`),
      h(
        "button",
        // The second click of a double click must not lift the curtain.
        { class: "primary", onclick: (event) => event.detail < 2 && lift() },
        `I play ${side}`,
      ),
    );
    document.body.append(curtain);
    curtain.showModal();
  });
}
