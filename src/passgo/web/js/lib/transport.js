// The page's one way to a game: ask, and listen. Behind it is a server (http.js) or this device (site/device.js).

export class Refusal extends Error {
  /** @param {string} detail @param {number} status as in HTTP, and 0 when nothing answered */
  constructor(detail, status) {
    super(detail);
    this.status = status;
  }
}

/**
 * A `body` that is a Blob goes as it is, and any other as JSON.
 * @typedef {{ token?: string | null, body?: object, method?: string }} Options
 * @typedef {{ token: string | null, body: object | undefined, method: string }} Asking
 *
 * @typedef {object} Listener
 * @property {() => { token: string | null, since: number }} hello Who listens, and the last version that they have.
 * @property {(state: State) => void} receive
 * @property {(status: "live" | "lost" | "gone") => void} status
 *
 * @typedef {object} Keyring The games that this browser has a part in.
 * @property {(id: string) => string | null} tokenFor
 * @property {(ticket: Ticket) => void} keep
 * @property {(id: string) => void} drop
 * @property {() => Promise<Summary[]>} summaries Latest first.
 *
 * @typedef {object} Transport
 * @property {(path: string, asking: Asking) => Promise<Response>} send Throws a Refusal for any answer but yes.
 * @property {(id: string, listener: Listener, signal: AbortSignal) => { reconnect(): void }} listen
 * @property {Keyring} keyring
 * @property {boolean} reachesFriends Whether other devices can join a game.
 */

/** The one in use. @type {Transport} */
export let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}

/** @param {string} path a route of docs/http.md, less its "/api/" @param {Options} [options] */
export function send(path, { token = null, body, method = body ? "POST" : "GET" } = {}) {
  return transport.send(path, { token, body, method });
}

/** As `send`, for an answer in JSON.
 * @template T @param {string} path @param {Options} [options] @returns {Promise<T>} */
export async function ask(path, options) {
  return (await send(path, options)).json();
}
