// The transport to the server that sent this page.

import { GameFeed } from "./feed.js";
import { tickets } from "./tickets.js";
import { Refusal } from "./transport.js";

const PATIENCE = 20_000;

/** @type {import("./transport.js").Transport} */
export const http = {
  async send(path, { token, body, method }) {
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    if (body) headers.set("Content-Type", "application/json");
    const content = body instanceof Blob ? body : JSON.stringify(body);
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(`/api/${path}`, { method, headers, body: content, signal }).catch(() => null);
    if (!response) throw new Refusal("The server cannot be reached. Nothing is lost: try again shortly.", 0);
    if (response.ok) return response;
    const { detail } = await response.json().catch(() => ({}));
    throw new Refusal(typeof detail === "string" ? detail : `The server answered ${response.status}.`, response.status);
  },
  listen: (id, listener, signal) => new GameFeed(id, listener, signal),
  keyring: tickets,
  reachesFriends: true,
};
