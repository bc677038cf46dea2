/** @import { Session } from "../session.js" */
import { capitalised, fill, h } from "../dom.js";
import { proposalCard } from "./accords.js";
import { action } from "./dialog.js";
import { showPlayers } from "./players.js";
import { thinkingBar } from "./thinking.js";

/** Who is here, who is being waited for, and anything that they have proposed. */
export class Company {
  element = h("section", { class: "company", "aria-label": "Players" });
  #drawn = "";
  #wasAwaited = true;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Whether the game waits for somebody at this browser. */
  get isAwaited() {
    return this.session.chairs.some(
      ({ standing: { view, proposal, seat } }) =>
        view.decision || proposal?.awaiting.includes(seat ?? ""),
    );
  }

  show() {
    const { session } = this;
    const { seats, players, thinking, proposal, view, plan_waits } = session.latest;
    const { isOnline, loss } = session.chair;
    this.#notify();
    const facts = [seats, players, thinking, proposal, thinking && view.phase, isOnline, loss];
    const drawn = JSON.stringify([facts, plan_waits]);
    if (this.#drawn === drawn) return;
    this.#drawn = drawn;
    const trouble = loss || (!isOnline && "Reconnecting… Every order given so far is safe.");
    fill(
      this.element,
      trouble && h("p", { class: "trouble", role: "status" }, trouble),
      !session.side && h("p", {}, "You are watching."),
      plan_waits && h("p", { role: "status" }, "Your plan is sealed, and waits for the others."),
      session.isRemote &&
        h(
          "ul",
          {},
          Object.keys(seats).map((seat) => this.#seat(seat)),
        ),
      thinking &&
        h(
          "p",
          { class: "thinking", role: "status" },
          thinkingBar(session.chair),
          `The ${thinking.player} is thinking: ${session.kit.phase(view.phase).title}`,
        ),
      proposalCard(session),
    );
    this.element.hidden = !this.element.textContent;
  }

  /** @param {string} seat */
  #seat(seat) {
    const { session } = this;
    const { title, name, held, present, asked } = session.latest.seats[seat];
    const player = session.latest.players[seat];
    const isPerson = player === "human";
    const who = session.chairAt(seat) ? "You" : name || "A friend";
    const whereabouts = asked
      ? present
        ? "deciding"
        : "to move; away"
      : present
        ? "here"
        : "away";
    return h(
      "li",
      {
        "data-side": seat.split("/")[0],
        "data-seat": seat,
        class: (present || !isPerson) && "present",
      },
      h("strong", {}, title),
      !isPerson && h("span", {}, `${capitalised(player)} (computer)`),
      isPerson &&
        held && [h("span", {}, who), h("small", { class: asked && "asked" }, whereabouts)],
      isPerson &&
        !held &&
        (session.side ? action("Invite", () => showPlayers(session), "rule") : "Not yet taken"),
    );
  }

  #notify() {
    const { isAwaited, session } = this;
    const isNews = isAwaited && !this.#wasAwaited;
    this.#wasAwaited = isAwaited;
    if (!isNews || document.hasFocus() || globalThis.Notification?.permission !== "granted") return;
    const { turn, phase } = session.latest.view;
    const body = `Turn ${turn}, ${session.kit.phase(phase).title}`;
    try {
      new Notification("October 73: your move", { body, tag: session.id }).onclick = () => focus();
    } catch {
      // Phones allow notifications only from a service worker. The webhook serves them.
    }
  }
}
