import { recall } from "./online/memory.js";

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
  const hostKey = recall("host key");
  const response = await fetch(`api/${path}`, {
    method,
    priority: "high",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(hostKey && { "X-Host-Key": hostKey }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refused(
      0,
      "The server cannot be reached. Your game is safe; try again once it is back.",
    );
  });
  if (response.ok) return response;
  const { reason, rule } = await response.json().catch(() => ({}));
  throw new Refused(response.status, reason ?? `The server failed (${response.status}).`, rule);
}

/** @type {(...request: Parameters<typeof send>) => Promise<any>} */
export async function ask(...request) {
  const response = await send(...request);
  return response.status === 204 ? null : response.json();
}
