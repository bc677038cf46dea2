/** Checks the dice here in the browser, so that nobody need take the server's word for them. */
/** @import { Session } from "../session.js" */
/** @import { LogEvent, SavedDice } from "../types.js" */
import { h } from "../dom.js";
import { openDialog } from "./dialog.js";
import { hmac, sha256 } from "./sha256.js";

const bytesOf = (/** @type {string} */ hex) =>
  (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));

/** @param {string} secret @param {number} number @param {number} sides */
function roll(secret, number, sides) {
  const digest = hmac(bytesOf(secret), [...new TextEncoder().encode(`${number}`)]);
  return digest.reduce((rest, byte) => (rest * 256 + byte) % sides, 0) + 1;
}

/**
 * @param {SavedDice} dice
 * @param {LogEvent[]} log as this page was shown it
 * @param {string[]} promised the fingerprints that this browser saw during play
 * @returns {{sound: boolean, text: string}}
 */
export function prove(dice, log, promised) {
  const fault = (/** @type {string} */ text) => ({ sound: false, text });
  const keys = [...dice.retired, dice];
  const firsts = [0, ...dice.retired.map((old) => old.next_from)];
  if (promised.some((seen) => !keys.some((key) => key.fingerprint === seen))) {
    return fault("The fingerprint is not the one that this browser saw during play.");
  }
  if (
    keys.some((it) => it.secret && `${sha256(bytesOf(it.secret))}` !== `${bytesOf(it.fingerprint)}`)
  ) {
    return fault("The secret does not match its fingerprint.");
  }
  const rolls = log.filter((event) => event.die);
  let unproven = 0;
  for (const [number, { die, forecast }] of rolls.entries()) {
    const { secret } = keys[firsts.findLastIndex((first) => first <= number)];
    if (secret && roll(secret, number, forecast?.faces.length ?? 0) === die) continue;
    if (secret && !(number in dice.preset)) return fault(`Roll ${number + 1} does not check.`);
    unproven++;
  }
  if (!unproven) return { sound: true, text: `Every roll checks: ${rolls.length} in all.` };
  return fault(
    `${unproven} of ${rolls.length} rolls were preset or imported, and cannot be proven.`,
  );
}

/** @param {Session} session */
export async function showDice(session) {
  const { result, dice: fingerprint } = session.standing.view;
  if (!result) {
    const text =
      "Every roll follows from a secret that is already fixed. This is its fingerprint, which " +
      "this browser has noted. When the game ends, the secret is revealed and each roll is checked.";
    return openDialog("The dice", h("p", {}, text), h("code", {}, fingerprint));
  }
  await session.chair.reload();
  /** @type {{dice: SavedDice}} */
  const { dice } = JSON.parse(await (await session.file()).text());
  const { sound, text } = prove(dice, session.chair.log, session.fingerprints);
  return openDialog(
    "The dice",
    h("p", { class: sound ? "verdict good" : "verdict bad" }, text),
    h(
      "p",
      {},
      session.fingerprints.length
        ? "This browser worked out each roll again, and compared the fingerprint that it noted in play."
        : "This browser did not see the game in play, so compare the fingerprint with your own note.",
    ),
    ...[...dice.retired, dice].flatMap((key, i) => [
      h("h3", {}, i ? "Renewed in play: fingerprint and secret" : "Fingerprint and secret"),
      h("code", {}, key.fingerprint),
      h("code", {}, key.secret ?? "not held"),
    ]),
  );
}
