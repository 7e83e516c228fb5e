// The socket that brings updates. It notices when it has gone quiet, and reconnects.

// The server pings every ten seconds.
const SILENCE = 25_000;
const GONE = 4404;
const RETRY = { first: 300, longest: 3000 };

export class GameSocket {
  /** @type {WebSocket | null} */
  socket = null;
  timer = 0;
  failures = 0;

  /** @param {string} id @param {import("./transport.js").Listener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.url = `${location.origin.replace(/^http/, "ws")}/api/games/${id}/live`;
    this.listener = listener;
    addEventListener("offline", () => this.lose(), { signal });
    addEventListener("online", () => this.reconnect(), { signal });
    // A phone that slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    signal.addEventListener("abort", () => this.hangUp());
    this.reconnect();
  }

  reconnect() {
    this.hangUp();
    const socket = new WebSocket(this.url);
    socket.onopen = () => socket.send(JSON.stringify(this.listener.hello()));
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => (code === GONE ? this.end() : this.lose());
    this.socket = socket;
    this.after(SILENCE, () => this.lose());
  }

  /** @param {State & { type: string }} message */
  hear(message) {
    if (message.type === "error") return;
    this.failures = 0;
    this.after(SILENCE, () => this.lose());
    this.listener.status("live");
    if (message.type === "ping") this.socket?.send(JSON.stringify({ type: "pong" }));
    if (message.type === "state") this.listener.receive(message);
  }

  lose() {
    this.hangUp();
    this.listener.status("lost");
    this.after(Math.min(RETRY.longest, RETRY.first * 2 ** this.failures++), () => this.reconnect());
  }

  end() {
    clearTimeout(this.timer);
    this.listener.status("gone");
  }

  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
    this.socket = null;
  }

  /** @param {number} ms @param {() => void} then */
  after(ms, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
