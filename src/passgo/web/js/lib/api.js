// Requests to the server.

export class Refusal extends Error {
  /** @param {string} detail @param {number} status 0 when the server could not be reached */
  constructor(detail, status) {
    super(detail);
    this.status = status;
  }
}

const PATIENCE = 20_000;

/** @typedef {{ token?: string | null, body?: object, method?: string }} Options */

/** @param {string} path @param {Options} [options] */
export async function send(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", "application/json");
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(`/api/${path}`, { method, headers, body: content, signal }).catch(() => null);
  if (!response) throw new Refusal("The server cannot be reached. Nothing is lost: try again shortly.", 0);
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Refusal(typeof detail === "string" ? detail : `The server answered ${response.status}.`, response.status);
}

/** @template T @param {string} path @param {Options} [options] @returns {Promise<T>} */
export async function ask(path, options) {
  return (await send(path, options)).json();
}
