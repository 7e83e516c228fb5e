// The transport to the games on this device. Python answers, but for what is stored ready to show.

import { showNotice } from "../lib/notice.js";
import { Refusal } from "../lib/transport.js";
import { Engine } from "./engine.js";
import { StoredGames } from "./stored-games.js";
import { Thinker } from "./thinkers.js";

/** @typedef {import("../lib/transport.js").Transport} Transport */

/** Every seat of every game is this device's, so the page has no secret to keep and none to lose. */
const TOKEN = "this-device";
const SHELF = new URL("../../shelf.json", import.meta.url);
const MOST_MEGABYTES = 256;
const MINUTE = 60_000;
const STOPPED = "The game has stopped unexpectedly. Every move so far is saved.";

/** @param {object | undefined} body */
async function bytesOf(body) {
  if (!(body instanceof Blob)) return new TextEncoder().encode(body && JSON.stringify(body));
  if (body.size > MOST_MEGABYTES << 20)
    throw new Refusal(`That file is too large: the limit is ${MOST_MEGABYTES} MB.`, 413);
  return new Uint8Array(await body.arrayBuffer());
}

async function fetchShelf() {
  const response = await fetch(SHELF).catch(() => null);
  if (!response?.ok) throw new Refusal("Some of the page did not arrive. Check the connection, and try again.", 0);
  return response;
}

/** @implements {Transport} */
class Device {
  reachesFriends = false;
  /** By the number that the engine knows each by. @type {Map<number, { id: string, listener: import("../lib/transport.js").Listener }>} */
  listeners = new Map();
  listened = 0;

  constructor() {
    /** @param {number} job @param {number} done */
    const progress = (job, done) => this.engine.call("progress", job, done);
    // Reviews, trials and the search for puzzles have a worker to themselves, so that no hint and no bot waits for one.
    const inPlay = new Thinker(15 * MINUTE, progress);
    const apart = new Thinker(MINUTE, progress);
    this.thinkers = { bots: inPlay, hints: inPlay, reviews: apart, trials: apart, puzzles: apart };
    this.games = new StoredGames((id) => this.engine.running && this.engine.call("changed", id));
    /** @type {Engine} */
    this.engine = new Engine({
      row: this.games.row.bind(this.games),
      edition: this.games.text.bind(this.games, "editions"),
      beginning: this.games.text.bind(this.games, "beginnings"),
      delete: this.games.delete.bind(this.games),
      moves: this.games.moves.bind(this.games),
      write: this.games.write.bind(this.games),
      tell: this.tell.bind(this),
      warn: (/** @type {string} */ words) => void showNotice(words),
      /** @param {keyof Device["thinkers"]} work @param {number} number @param {string} job */
      think: (work, number, job) => this.thinkers[work].think(number, job),
    });
    /** @type {Transport["keyring"]} */
    this.keyring = { tokenFor: () => TOKEN, keep() {}, drop() {}, summaries: () => this.games.summaries() };
    // A tab that slept has heard nothing from the others.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) for (const { id } of this.listeners.values()) this.games.changed(id);
    });
  }

  /** @type {Transport["send"]} */
  async send(path, { method, body }) {
    if (path === "editions") return fetchShelf();
    const [, id, route] = path.match(/^games\/(\w+)(.*)/) ?? [];
    if (method === "DELETE") return this.games.delete(id).then(() => new Response());
    if (!this.engine.running && method === "GET" && (route === "/edition" || route === "?since=-1")) {
      const preview = await this.games.preview(id);
      if (preview) return new Response(route === "/edition" ? preview.board : preview.state);
    }
    // The page sets the bots' pace of its own accord.
    if (!this.engine.running && !(body && route?.startsWith("/table") && "pace" in body))
      this.engine.loading.noteWaiting();
    return this.askEngine(method, path, await bytesOf(body));
  }

  /** @param {string} method @param {string} path @param {Uint8Array} body */
  async askEngine(method, path, body) {
    /** The status, a space and then JSON. @type {string} */
    const answer = await this.engine.call("ask", method, path, body).catch((error) => {
      // Python answers even its own faults, so this is the end of Python itself, as when memory runs out.
      reportError(error);
      showNotice(STOPPED, { label: "Reload", use: () => location.reload() });
      throw new Refusal(STOPPED, 0);
    });
    const [status, content] = [Number(answer.slice(0, 3)), answer.slice(4)];
    if (status >= 400) throw new Refusal(JSON.parse(content).detail, status);
    return new Response(content, { headers: { "Content-Type": "application/json" } });
  }

  /** @type {Transport["listen"]} */
  listen(id, listener, signal) {
    const number = this.listened++;
    this.listeners.set(number, { id, listener });
    this.engine.call("listen", number, id, listener.hello().since);
    signal.addEventListener("abort", () => {
      this.listeners.delete(number);
      this.engine.call("hangUp", number);
    });
    return { reconnect() {} };
  }

  /** News from the engine: a state, or why there will be no more.
   * @param {number} number @param {State | { status: number, detail: string }} news */
  tell(number, news) {
    const listener = this.listeners.get(number)?.listener;
    if (!listener) return;
    if ("detail" in news) return news.status === 404 ? listener.status("gone") : void showNotice(news.detail);
    listener.status("live");
    listener.receive(news);
    if (!news.over && news.seats.some(({ bot }) => bot === "expert")) this.thinkers.bots.wake();
  }
}

/** Making it starts the engine. */
export const device = new Device();
