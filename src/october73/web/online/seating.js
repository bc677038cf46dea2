/** @import { Catalogue, Scenario } from "../types.js" */
import { capitalised, h } from "../dom.js";
import { picker } from "./dialog.js";

export const HERE = "human";
export const BY_LINK = "link";
export const USUAL_LEVEL = "veteran";

/** For a game of two fronts: a player for each side on each, to seat three or four.
 * @param {Scenario} scenario @param {Catalogue["opponents"]} levels */
export function frontPickers({ sides, fronts }, levels) {
  /** @type {[string, string][]} */
  const options = [
    ["", "As chosen above"],
    [HERE, "At this screen"],
    [BY_LINK, "A friend, by link"],
  ];
  for (const { id, title } of levels) options.push([id, `Computer: ${title}`]);
  const rows = Object.entries(sides).flatMap(([side, name]) =>
    fronts.map((front) => {
      const title = `${name} (${capitalised(front)})`;
      const select = picker(title, options);
      select.name = `${side}/${front}`;
      return h("label", {}, h("small", {}, title), select);
    }),
  );
  const summary = h("summary", {}, "Three or four players: a commander for each front");
  return h("details", {}, summary, h("div", { class: "commands" }, rows));
}

/** The seats that the form asks for. A side is divided only if one of its fronts was given away.
 * @param {Scenario} scenario @param {FormData} form */
export function seatsFrom({ sides, fronts }, form) {
  const chosen = Object.keys(sides).flatMap((side) => {
    const whole = side === form.get("side") ? HERE : form.get("opponent");
    const seats = fronts.map((front) => `${side}/${front}`);
    if (!seats.some((seat) => form.get(seat))) return [[side, whole]];
    return seats.map((seat) => [seat, form.get(seat) || whole]);
  });
  return {
    players: Object.fromEntries(chosen.map(([seat, who]) => [seat, who === BY_LINK ? HERE : who])),
    invite: chosen.filter(([, who]) => who === BY_LINK).map(([seat]) => seat),
  };
}
