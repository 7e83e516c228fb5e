// A game's updates from the server: by socket, and by asking for them while there is none.

import { GameSocket } from "./socket.js";
import { toast } from "./toast.js";
import { ask, Refusal } from "./transport.js";

const POLL = 2000;
/** The waits between tries double from `first` to `longest`. */
const AFTER_SILENCE = { first: 300, longest: 3000 };
const BETWEEN_SOCKETS = { first: 300, longest: 60_000 };
/** Over days, a page that is hidden for this long stops listening, so that its player is alerted instead. */
const HIDDEN_FOR = 20_000;
const GONE = 404;

/** @param {{ first: number, longest: number }} waits @param {number} failures */
const backOff = ({ first, longest }, failures) => Math.min(longest, first * 2 ** failures);

export class GameFeed {
  /** @type {GameSocket | null} */
  socket = null;
  socketFailures = 0;
  /** When another socket may be tried. */
  socketDue = 0;
  pollFailures = 0;
  pollTimer = 0;
  /** Counts the times that polling was stopped, so that a late answer can tell that it is not wanted. */
  round = 0;
  hiddenTimer = 0;
  lastLine = 0;
  overDays = false;
  /** The reason for a refusal that the player has already been told. */
  told = "";

  /** @param {string} id @param {import("./transport.js").Listener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.id = id;
    this.listener = listener;
    this.signal = signal;
    addEventListener("offline", () => this.fallBack(), { signal });
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("pagehide", () => this.stop(), { signal });
    document.addEventListener("visibilitychange", () => this.followVisibility(), { signal });
    signal.addEventListener("abort", () => this.stop());
    this.reconnect();
  }

  /** Starts afresh, with whatever token the listener now has. */
  reconnect() {
    this.stop();
    if (this.signal.aborted) return;
    this.openSocket();
    // Some sockets neither open nor fail.
    this.pollAfter(POLL);
  }

  stop() {
    clearTimeout(this.hiddenTimer);
    this.stopPolling();
    this.socket?.close();
    this.socket = null;
  }

  followVisibility() {
    // A phone that slept may hold a socket that looks open and is not.
    if (!document.hidden) this.reconnect();
    else if (this.overDays) this.hiddenTimer = setTimeout(() => this.stop(), HIDDEN_FOR);
  }

  openSocket() {
    this.socket = new GameSocket(this.id, {
      hello: this.listener.hello,
      receive: (state) => {
        this.socketFailures = 0;
        this.stopPolling();
        this.receive(state);
      },
      lost: (refusal) => {
        if (refusal && refusal.status !== GONE) this.tell(refusal.detail);
        this.socketDue = performance.now() + backOff(BETWEEN_SOCKETS, this.socketFailures++);
        this.fallBack();
      },
    });
  }

  /** Gives up the socket, and asks at once. */
  fallBack() {
    this.socket?.close();
    this.socket = null;
    this.pollAfter(0);
  }

  stopPolling() {
    clearTimeout(this.pollTimer);
    this.round += 1;
  }

  /** @param {number} ms */
  pollAfter(ms) {
    this.stopPolling();
    this.pollTimer = setTimeout(() => this.poll(), ms);
  }

  async poll() {
    const { round } = this;
    const { token, since } = this.listener.hello();
    /** @type {Promise<State>} */
    const asking = ask(`games/${this.id}/updates?since=${since}&heard=${this.lastLine}`, { token });
    await asking.then(
      (state) => round === this.round && this.polled(state),
      (error) => round === this.round && this.pollFailed(error),
    );
  }

  /** A socket is tried only once a request has got through, since Firefox delays one that follows failures.
   * @param {State} state */
  polled(state) {
    const serverIsBack = this.pollFailures > 0;
    this.pollAfter(POLL);
    if (!this.socket && (serverIsBack || performance.now() >= this.socketDue)) this.openSocket();
    this.receive(state);
  }

  /** @param {unknown} error */
  pollFailed(error) {
    const status = error instanceof Refusal ? error.status : 0;
    if (status === GONE) {
      this.stop();
      this.listener.status("gone");
      return;
    }
    if (error instanceof Refusal && status >= 400 && status < 500) this.tell(error.message);
    this.listener.status("lost");
    this.pollAfter(backOff(AFTER_SILENCE, this.pollFailures++));
  }

  /** @param {State} state */
  receive(state) {
    this.pollFailures = 0;
    this.lastLine = state.chat?.at(-1)?.number ?? this.lastLine;
    this.overDays = state.over_days;
    this.listener.status("live");
    this.listener.receive(state);
  }

  /** @param {string} reason */
  tell(reason) {
    if (reason !== this.told) toast(reason);
    this.told = reason;
  }
}
