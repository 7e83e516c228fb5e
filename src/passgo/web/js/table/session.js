// One game, as the transport tells it. It hands on each move exactly once and in order, however the news arrives.

import { showConnection } from "../friends/connection.js";
import { ask, Refusal, send, transport } from "../lib/transport.js";

export class Session {
  /** @type {(state: State) => void} */
  onstate = () => {};
  /** @type {(line: Line, fresh: boolean) => void} */
  onchat = () => {};
  /** @type {Line[]} */
  chat = [];
  /** @type {{ reconnect(): void } | undefined} */
  connection;
  live = false;
  greeted = false;
  /** When the latest state arrived: its waits count down from then. */
  heardAt = performance.now();

  /** @param {string} id @param {string | null} token @param {State} state */
  constructor(id, token, state) {
    this.id = id;
    this.token = token;
    this.latest = state;
  }

  /** The last version whose events have been handed on. The set-up is version 0. */
  get since() {
    return this.latest.started ? this.latest.version : -1;
  }

  /** Brings news until the signal is aborted. @param {AbortSignal} signal */
  listen(signal) {
    /** @type {import("../lib/transport.js").Listener} */
    const listener = {
      hello: () => ({ token: this.token, since: this.since }),
      receive: (state) => {
        this.receive(state);
        this.hearChat(state.chat ?? []);
      },
      status: (status) => {
        this.live = status === "live";
        showConnection(status);
      },
    };
    this.connection = transport.listen(this.id, listener, signal);
    signal.addEventListener("abort", () => {
      // A request that is still on its way has nobody to tell.
      this.onstate = () => {};
      showConnection("live");
    });
  }

  /** @param {string} token */
  sitDown(token) {
    this.token = token;
    transport.keyring.keep({ id: this.id, token });
    this.connection?.reconnect();
  }

  /** @template T @param {string} route @param {object} [body] @returns {Promise<T>} */
  ask(route, body) {
    return ask(`games/${this.id}${route}`, { token: this.token, body });
  }

  /** The saved game, as a file. */
  async download() {
    return (await send(`games/${this.id}/record`, { token: this.token })).blob();
  }

  /** @param {State} state */
  receive(state) {
    if (state.revision < this.latest.revision) return;
    const { since } = this;
    this.latest = { ...state, moves: state.moves.filter(({ version }) => version > since) };
    this.heardAt = performance.now();
    this.onstate(this.latest);
  }

  /** @param {Line[]} lines */
  hearChat(lines) {
    for (const line of lines.filter(({ number }) => number > (this.chat.at(-1)?.number ?? -1))) {
      this.chat.push(line);
      this.onchat(line, this.greeted);
    }
    this.greeted = true;
  }

  /** @param {string} route @param {object} body */
  async change(route, body) {
    /** @type {State} */
    const state = await this.ask(`${route}?since=${this.since}`, body);
    const skipsMoves = state.started && state.version - this.since > state.moves.length;
    if (state.revision > this.latest.revision && !skipsMoves) this.receive(state);
  }

  /** Answers the state that the player saw. @param {number} seat @param {string} action @param {State} seen */
  async act(seat, action, seen) {
    try {
      await this.change("/actions", { seat, action, version: seen.version });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 409) throw error;
      /** @type {State} */
      const now = await this.ask(`?since=${seen.version}`);
      this.receive(now);
      if (now.version === seen.version) throw error;
      const same = JSON.stringify(now.view.decision) === JSON.stringify(seen.view.decision);
      // On a real board any seat's move may be this same action, told by another tab.
      const answered = Boolean(seen.banker) || now.moves.some((move) => move.seat === seat);
      if (!same || answered || action === "accept") throw new Refusal("The game had moved on. Have another look.", 409);
      await this.change("/actions", { seat, action, version: now.version });
    }
  }

  /** @param {number} seat @param {string} action @returns {Promise<Verdict>} */
  check(seat, action) {
    return this.ask("/check", { seat, action });
  }
}
