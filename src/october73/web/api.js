/** @import { Seating } from "./types.js" */

/** The server said no, or could not be reached. */
export class Refused extends Error {
  /** @param {number} status @param {string} reason @param {string} [rule] */
  constructor(status, reason, rule = "") {
    super(reason);
    this.status = status;
    this.rule = rule;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{token?: string, body?: object}} [request] A Blob body is sent as it is.
 */
export async function send(method, path, { token, body } = {}) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refused(0, "The server cannot be reached. Start it again; your game is safe.");
  });
  if (response.ok) return response;
  const { reason, rule } = await response.json().catch(() => ({}));
  throw new Refused(response.status, reason ?? `The server failed (${response.status}).`, rule);
}

/** @type {(...request: Parameters<typeof send>) => Promise<any>} */
export const ask = async (...request) => (await send(...request)).json();

/** @param {string} id */
const key = (id) => `october73 seats ${id}`;

/** @param {Seating} seating */
export function keepSeats({ id, tokens }) {
  localStorage.setItem(key(id), JSON.stringify(tokens));
  return tokens;
}

/**
 * The seats that this browser holds at a game. At the server's own machine it may take them all.
 * @param {string} id
 * @returns {Promise<Record<string, string>>}
 */
export async function seatsAt(id) {
  const kept = localStorage.getItem(key(id));
  return kept ? JSON.parse(kept) : keepSeats(await ask("POST", `games/${id}/tokens`));
}
