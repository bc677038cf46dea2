/** @import { GameTable } from "../table.js" */
/** @import { Aid } from "./types.js" */
import { fill, h } from "../dom.js";
import { action } from "../online/dialog.js";
import { complain } from "../panels/toast.js";
import { charts } from "./charts.js";
import { WarDiary } from "./days.js";
import { Forces } from "./forces.js";
import { Hint } from "./hint.js";
import { Lesson, offerLessons } from "./lesson.js";
import { Overlays } from "./overlays.js";
import { openReview } from "./review.js";

/** @param {() => unknown} task */
const attempt = (task) => Promise.resolve().then(task).catch(complain);

/** Put the bar of aids on the map. One panel is open at a time. @param {GameTable} table */
export function mountAids(table) {
  const { session } = table;
  const advice = session.standing.seat ? [new Hint(table)] : [];
  /** @type {Aid[]} */
  const aids = [new Overlays(table), new Forces(table), ...advice, new WarDiary(session)];
  const lesson = new Lesson(table);
  /** @type {Aid | null} */
  let opened = null;
  const panel = h("section", { class: "aid", hidden: true });

  const toggle = (/** @type {Aid} */ aid) => {
    opened?.close?.();
    opened = opened === aid ? null : aid;
    for (const [i, tab] of tabs.entries()) tab.ariaExpanded = `${aids[i] === opened}`;
    fill(panel, opened?.element).hidden = !opened;
    panel.ariaLabel = aid.title;
    attempt(() => opened?.open());
  };
  const tabs = aids.map((aid) =>
    h("button", { "aria-expanded": "false", onclick: () => toggle(aid) }, aid.title),
  );
  const review = action("Review", () => openReview(session));
  const bar = h("nav", { "aria-label": "Aids" }, tabs, review);
  table.board.after(h("div", { class: "aids" }, bar, panel));
  table.orders.element.before(lesson.element);
  table.addEventListener("shown", () => {
    lesson.show();
    for (const aid of aids) attempt(() => aid.update(aid === opened));
  });
}

/** The front page gains the lessons, and the score its charts. @param {Node} screen */
async function addTo(screen) {
  const table = /** @type {GameTable | null} */ (document.querySelector("game-table"));
  if (!(screen instanceof HTMLElement)) return;
  if (screen.matches("front-page")) await offerLessons(screen);
  if (screen.matches("dialog.score") && table) screen.append(await charts(table.session));
}

new MutationObserver((changes) => {
  for (const { addedNodes } of changes) for (const node of addedNodes) attempt(() => addTo(node));
}).observe(document.body, { childList: true });
