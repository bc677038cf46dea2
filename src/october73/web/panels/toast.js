import { Refused } from "../api.js";
import { h } from "../dom.js";
import { ruleLink } from "./rule-link.js";

const SHOWN_MS = 9000;

/** Say why something could not be done. @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refused)) console.error(error);
  dismiss();
  const toast = h(
    "div",
    { class: "toast", role: "alert" },
    error instanceof Refused ? [error.message, " ", ruleLink(error.rule)] : "Something went wrong.",
  );
  // A modal dialog would cover it.
  (document.querySelector("dialog:modal") ?? document.body).append(toast);
  setTimeout(() => toast.remove(), SHOWN_MS);
}

/** Add a way out to the complaint that is on show. @param {string} label @param {() => void} onclick */
export function offer(label, onclick) {
  document.querySelector(".toast")?.append(" ", h("button", { onclick }, label));
}

export function dismiss() {
  document.querySelector(".toast")?.remove();
}
