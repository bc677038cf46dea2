/** @import { Session } from "../session.js" */
/** @import { Message } from "../types.js" */
import { fill, h } from "../dom.js";
import { complain } from "../panels/toast.js";

/** Talk between the players. Spectators do not hear it. */
export class Chat {
  #lines = h("ol", { role: "log", "aria-label": "Messages", tabindex: 0 });
  #text = h("input", { maxlength: 500, placeholder: "Say something", "aria-label": "Message" });
  #toSide = h("input", { type: "checkbox" });
  /** @type {Message[] | null} */
  #drawn = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const hasAlly = session.standing.seat?.includes("/");
    this.element = h(
      "section",
      { class: "chat", "aria-label": "Chat" },
      this.#lines,
      h(
        "form",
        { class: "field", onsubmit: (event) => this.#say(event) },
        this.#text,
        hasAlly && h("label", { class: "tick" }, this.#toSide, "Ally only"),
        h("button", {}, "Send"),
      ),
    );
  }

  show() {
    const { chair, latest, isRemote } = this.session;
    this.element.hidden = !isRemote || !latest.seat;
    if (this.element.hidden || chair.chat === this.#drawn) return;
    this.#drawn = chair.chat;
    const lines = chair.chat.map(({ seat, name, text, to, time }) =>
      h(
        "li",
        { "data-side": seat.split("/")[0], title: new Date(time * 1000).toLocaleString() },
        h("strong", {}, h("bdi", {}, name || latest.seats[seat].title), to && " (to ally)"),
        " ",
        h("bdi", {}, text),
      ),
    );
    fill(this.#lines, lines).scrollTop = this.#lines.scrollHeight;
  }

  /** @param {SubmitEvent} event */
  #say(event) {
    event.preventDefault();
    const text = this.#text.value.trim();
    if (!text) return;
    this.#text.value = "";
    this.session.chair
      .ask("POST", "chat", { text, to_side: this.#toSide.checked })
      .catch((error) => {
        this.#text.value ||= text;
        complain(error);
      });
  }
}
