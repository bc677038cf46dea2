/** @import { Draft } from "./draft.js" */
/** @import { Base, Form } from "./types.js" */
import { Refused } from "../api.js";
import { h } from "../dom.js";
import { complain } from "../panels/toast.js";
import { field, labelled, select, tick } from "./controls.js";

/** A scenario's settings. Those that depend on its base wait for that.
 * @param {Draft} draft @param {Form} settings @param {Base | undefined} base
 * @param {(changes: Form) => void} change */
export function scenarioForm(draft, settings, base, change) {
  const { bases } = draft.contents;
  /** @type {string[]} */
  const chosen = settings.options ?? [];
  const summary = h("textarea", { rows: 4, maxlength: 1000 }, settings.summary);
  summary.addEventListener("change", () => change({ summary: summary.value }));
  const options = (bases.find(({ id }) => id === settings.base)?.options ?? []).map(
    ({ id, title }) =>
      tick(title, chosen.includes(id), (isOn) =>
        change({ options: [...chosen.filter((it) => it !== id), ...(isOn ? [id] : [])] }),
      ),
  );
  const titles = bases.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
  return [
    labelled(
      "Title",
      field(settings.title, (title) => change({ title }), { maxlength: 100 }),
    ),
    labelled("Summary", summary),
    labelled(
      "Rules and maps of",
      select(titles, settings.base, (id) => change({ base: id, options: [] })),
    ),
    ...(base ? calendar(settings, base, change) : []),
    labelled(
      "Israel wins at a margin of",
      field(settings.israel_needs, (text) => change({ israel_needs: text ? Number(text) : null }), {
        type: "number",
      }),
      "Israel's points less the Arabs'. Leave it empty for the rulebook's verdict.",
    ),
    options.length > 0 && h("details", {}, h("summary", {}, "Optional rules"), options),
    base && theRest(settings, base, change),
  ];
}

/** @param {Form} settings @param {Base} base @param {(changes: Form) => void} change */
function calendar({ first_turn = 1, last_turn, phase }, { components }, change) {
  const turns = components.dates.map(
    (date, i) => /** @type {[number, string]} */ ([i + 1, `${i + 1}: ${date}`]),
  );
  const phases = components.phases.map(
    ({ id, title }) => /** @type {[string, string]} */ ([id, title]),
  );
  return [
    labelled(
      "First turn",
      select(turns, first_turn, (turn) => change({ first_turn: +turn })),
    ),
    labelled(
      "First phase",
      select(phases, phase, (id) => change({ phase: id, begun: false })),
    ),
    labelled(
      "Last turn",
      select([["", "As in the rulebook"], ...turns], last_turn ?? "", (turn) =>
        change({ last_turn: +turn || null }),
      ),
    ),
  ];
}

/** @param {Form} settings @param {Base} base @param {(changes: Form) => void} change */
function theRest({ tracks = {}, state = {} }, base, change) {
  const now = { ...tracks };
  const fields = base.tracks.map(({ id, title, start }) => {
    const set = (/** @type {string} */ text) =>
      change({ tracks: { ...Object.assign(now, { [id]: Number(text) }) } });
    return labelled(title, field(tracks[id] ?? start, set, { type: "number" }));
  });
  const text = h("textarea", { rows: 6, spellcheck: "false" }, JSON.stringify(state));
  text.addEventListener("change", () => {
    try {
      change({ state: JSON.parse(text.value || "{}") });
    } catch {
      complain(new Refused(0, "That is not JSON, so it has not been kept."));
    }
  });
  return h(
    "details",
    {},
    h("summary", {}, "Tracks, and the rest of the position"),
    h(
      "div",
      { class: "stack" },
      labelled("Besides units and tracks", text, "Such as bridges, as a saved game names them."),
      fields,
    ),
  );
}
