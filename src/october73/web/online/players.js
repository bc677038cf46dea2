/** @import { Session } from "../session.js" */
/** @import { Catalogue } from "../types.js" */
import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { complain } from "../panels/toast.js";
import { action, linkField, openDialog, picker } from "./dialog.js";
import { recall, remember } from "./memory.js";

/** Whether this browser made an invitation that nobody has taken up. @param {Session} session */
export function hasLinksToSend({ id, latest: { seats, players } }) {
  const isOpen = (/** @type {string} */ seat) => players[seat] === "human" && !seats[seat].held;
  return Object.keys(seats).some((seat) => isOpen(seat) && recall(`invitation ${id} ${seat}`));
}

/** Who plays each seat, the links that bring others in, and how to be told of one's move.
 * @param {Session} session */
export async function showPlayers(session) {
  /** @type {Catalogue} */
  const { opponents } = await ask("GET", "scenarios");
  const seats = h("ul", { class: "seat-list" });
  const draw = () =>
    fill(
      seats,
      Object.keys(session.latest.seats).map((seat) => seatRow(session, seat, opponents, draw)),
    );
  draw();
  openDialog(
    "Players",
    // The focus starts here: on a seat's list, an arrow key would give that seat to the computer.
    h(
      "p",
      { class: "note", tabindex: -1 },
      "A seat can go to a friend, or to the computer and back.",
    ),
    /^http:..(localhost|127\.|\[::1])/.test(linkTo(session, "", "")) &&
      h(
        "p",
        { class: "note" },
        "Links work only on this machine. For friends elsewhere, start the server with ",
        h("code", {}, "october73 serve --host 0.0.0.0 --url http://ITS-ADDRESS:1973"),
      ),
    seats,
    h("h3", {}, "Spectators"),
    spectators(session),
    h("h3", {}, "You"),
    setting(session, "name", "Your name", session.latest.seats[session.latest.seat ?? ""].name),
    notifications(),
    session.server.webhook_hosts.length > 0 &&
      setting(
        session,
        "webhook",
        `Webhook for your move, at ${session.server.webhook_hosts.join(" or ")}`,
        session.latest.webhook,
      ),
  );
}

/** @param {Session} session @param {string} route @param {string} secret */
const linkTo = ({ id, server }, route, secret) =>
  `${server.url ?? location.href.split("#")[0]}#/${route}/${id}/${secret}`;

/** @param {Session} session @param {string} seat @param {Catalogue["opponents"]} levels
 * @param {() => void} redraw */
function seatRow(session, seat, levels, redraw) {
  const { seats, players } = session.latest;
  const { title, name, held } = seats[seat];
  const own = session.chairAt(seat);
  const chair = own ?? session.chair;
  const key = `invitation ${session.id} ${seat}`;
  const invitation = (own || !held) && recall(key);
  const invite = async () => {
    const path = `games/${session.id}/invitations`;
    const token = own || !held ? chair.token : undefined;
    const made = await ask("POST", path, { token, body: { seat } });
    remember(key, made.invitation);
    if (token) redraw();
    else row.append(linkField(`Invitation for ${title}`, linkTo(session, "join", made.invitation)));
  };
  const person = own ? "You" : held ? name || "A friend" : "Nobody yet";
  const options = levels.map(({ id, title }) => [id, `Computer: ${title}`]);
  if (held || players[seat] === "human") options.unshift(["human", person]);
  const who = picker(`Who plays ${title}`, /** @type {any} */ (options), players[seat]);
  who.disabled = held && !own;
  who.onchange = () =>
    session.change("handovers", { seat, player: who.value }, chair).catch(complain).then(redraw);
  const mayInvite = own || !held || session.server.host;
  const label = invitation ? "New link" : held ? "Pass on by link" : "Invite a friend";
  /** @type {HTMLElement} */
  const row = h(
    "li",
    { "data-side": seat.split("/")[0] },
    h("strong", {}, title),
    who,
    mayInvite && action(label, invite),
    invitation && linkField(`Invitation for ${title}`, linkTo(session, "join", invitation)),
    invitation && h("small", {}, "Send this to one person. The first to accept it takes the seat."),
  );
  return row;
}

/** @param {Session} session */
function spectators(session) {
  const key = `spectators ${session.id}`;
  const section = h("div");
  const admit = async () => draw((await session.chair.ask("POST", "spectators")).token);
  const dismiss = async () => {
    await session.chair.ask("DELETE", "spectators");
    draw(null);
  };
  /** @param {string | null} token */
  function draw(token) {
    remember(key, token);
    const link = token && linkField("Spectator link", linkTo(session, "watch", token));
    if (link) link.append(action("Send all away", dismiss));
    fill(section, link || action("Make a link for watching", admit));
  }
  draw(recall(key));
  return section;
}

/** @param {Session} session @param {string} field @param {string} label @param {string} value */
function setting(session, field, label, value) {
  const input = h("input", { value, maxlength: field === "name" ? 40 : 500 });
  const save = action("Save", async () => {
    await session.change("seat", { [field]: input.value }, session.chair, "PATCH");
    if (field === "name") remember("name", input.value);
    save.textContent = "Saved";
  });
  input.oninput = () => (save.textContent = "Save");
  return h("div", { class: "field" }, h("label", {}, h("small", {}, label), input), save);
}

function notifications() {
  if (!isSecureContext || !("Notification" in window)) {
    return h("p", { class: "note" }, "Browser notifications need an https address.");
  }
  const line = h("div");
  const draw = () => {
    const states = {
      granted: "While this game is open in a tab, the browser will tell you of your move.",
      denied: "This browser's settings block notifications from this site.",
    };
    const { permission } = Notification;
    const allow = () => Notification.requestPermission().then(draw);
    fill(
      line,
      permission === "default"
        ? action("Notify me in this browser", allow)
        : h("p", { class: "note" }, states[permission]),
    );
  };
  draw();
  return line;
}
