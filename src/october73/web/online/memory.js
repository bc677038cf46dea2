/** What this browser remembers. The server keeps no accounts, so these are a player's only keys. */
/** @import { Seating } from "../types.js" */

const SEATS = "october73 seats ";

/** @param {string} key */
export const recall = (key) => JSON.parse(localStorage.getItem(`october73 ${key}`) ?? "null");

/** @param {string} key @param {unknown} value */
export const remember = (key, value) =>
  localStorage.setItem(`october73 ${key}`, JSON.stringify(value));

/** @param {string} id @returns {Record<string, string> | null} */
export const tokensAt = (id) => recall(`seats ${id}`);

/** @param {Seating} seating */
export function keepSeats({ id, tokens, invitations = {} }) {
  remember(`seats ${id}`, { ...tokensAt(id), ...tokens });
  for (const [seat, code] of Object.entries(invitations))
    remember(`invitation ${id} ${seat}`, code);
  return tokens;
}

/** @param {string} id @param {string} seat */
export function forgetSeat(id, seat) {
  const { [seat]: _, ...rest } = tokensAt(id) ?? {};
  if (Object.keys(rest).length) remember(`seats ${id}`, rest);
  else localStorage.removeItem(SEATS + id);
}

/** The tokens that this browser holds, by game. */
export function allTokens() {
  const ids = Object.keys(localStorage).flatMap((key) => key.split(SEATS).slice(1));
  return Object.fromEntries(ids.map((id) => [id, Object.values(tokensAt(id) ?? {})]));
}
