// One socket that brings a game's updates. It notices when it has gone quiet.

// The server pings every ten seconds.
const SILENCE = 25_000;

/**
 * @typedef {object} SocketListener
 * @property {() => object} hello The first message to send.
 * @property {(state: State) => void} receive
 * @property {(refusal?: { status: number, detail: string }) => void} lost Called once, unless `close` came first.
 */

export class GameSocket {
  timer = 0;

  /** @param {string} id @param {SocketListener} listener */
  constructor(id, listener) {
    this.listener = listener;
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/games/${id}/live`);
    this.socket.onopen = () => this.socket.send(JSON.stringify(listener.hello()));
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    this.socket.onclose = () => this.lose();
    this.awaitNews();
  }

  awaitNews() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE);
  }

  /** @param {State & { type: string, status: number, detail: string }} message */
  hear(message) {
    this.awaitNews();
    if (message.type === "error") this.lose(message);
    if (message.type === "ping") this.socket.send(JSON.stringify({ type: "pong" }));
    if (message.type === "state") this.listener.receive(message);
  }

  /** @param {{ status: number, detail: string }} [refusal] */
  lose(refusal) {
    this.close();
    this.listener.lost(refusal);
  }

  close() {
    clearTimeout(this.timer);
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
  }
}
