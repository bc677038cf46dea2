/** @import { Seating } from "../types.js" */
import { ask } from "../api.js";
import { poster } from "../board/poster.js";
import { fill, h } from "../dom.js";
import { complain } from "../panels/toast.js";
import { keepSeats, recall, remember } from "./memory.js";

/** What an invitation link opens. Only the button claims the seat, so a link preview cannot.
 * @param {string} id @param {string} invitation */
export async function welcome(id, invitation) {
  const offer = await ask("POST", `games/${id}/invitations/look`, { body: { invitation } });
  const name = h("input", { maxlength: 40, value: recall("name"), autocomplete: "nickname" });
  const picture = h("div", { class: "poster", "aria-hidden": "true" });
  ask("GET", `scenarios/${offer.scenario}`).then(({ components, units }) =>
    fill(picture, poster(components, units)),
  );

  /** @param {SubmitEvent} event */
  async function claim(event) {
    event.preventDefault();
    remember("name", name.value);
    /** @type {Seating} */
    const seating = await ask("POST", `games/${id}/claims`, {
      body: { invitation, name: name.value },
    });
    keepSeats(seating);
    location.replace(`#/game/${id}`);
  }

  document.title = "An invitation · October 73";
  return h(
    "div",
    { class: "front-page" },
    h(
      "main",
      {},
      h("h1", {}, "October ", h("span", {}, "73")),
      h("p", { class: "lead" }, `You are invited to play ${offer.seat} in ${offer.title}.`),
      h(
        "form",
        { onsubmit: (event) => claim(event).catch(complain) },
        h(
          "div",
          { class: "field" },
          h("label", {}, h("small", {}, "Your name, if you like"), name),
        ),
        h("div", { class: "buttons" }, h("button", { class: "primary large" }, "Take the seat")),
      ),
      h(
        "p",
        { class: "note" },
        "There is no account and nothing to install. This browser keeps your seat, and the front ",
        "page lists your games. Play live, or a move a day.",
      ),
    ),
    picture,
  );
}
