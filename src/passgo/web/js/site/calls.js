// Calling functions across the line between the page and a worker, in both directions.

/**
 * @typedef {{ postMessage(message: unknown): void, addEventListener(type: "message", hear: (event: MessageEvent) => void): void }} Port
 * @typedef {{ number: number, name?: string, args: unknown[], result?: unknown, error?: { name: string, message: string } }} Message
 */

export class Calls {
  made = 0;
  /** @type {Map<number, { resolve(result: any): void, reject(error: Error): void }>} */
  unanswered = new Map();

  /** @param {Port} port @param {Record<string, Function>} offered what the other side may call */
  constructor(port, offered) {
    this.port = port;
    this.offered = offered;
    port.addEventListener("message", ({ data }) => (data.name ? this.answer(data) : this.settle(data)));
  }

  /** @template T @param {string} name @param {unknown[]} args @returns {Promise<T>} */
  call(name, ...args) {
    const number = this.made++;
    this.port.postMessage({ number, name, args });
    return new Promise((resolve, reject) => this.unanswered.set(number, { resolve, reject }));
  }

  /** Fails every call that is still waiting, once the other side has gone. @param {Error} error */
  abandon(error) {
    for (const { reject } of this.unanswered.values()) reject(error);
    this.unanswered.clear();
  }

  /** @param {Message & { name: string }} message */
  async answer({ number, name, args }) {
    try {
      this.port.postMessage({ number, result: await this.offered[name](...args) });
    } catch (error) {
      const { constructor: kind, message } = error instanceof Error ? error : new Error(String(error));
      this.port.postMessage({ number, error: { name: kind.name, message } });
    }
  }

  /** @param {Message} message */
  settle({ number, result, error }) {
    const waiting = this.unanswered.get(number);
    this.unanswered.delete(number);
    if (error) waiting?.reject(Object.assign(new Error(), error));
    else waiting?.resolve(result);
  }
}

/** Starts a worker, given its file's name in this folder. @param {string} file @param {Record<string, Function>} offered */
export function startWorker(file, offered) {
  const worker = new Worker(new URL(file, import.meta.url), { type: "module" });
  const calls = new Calls(worker, offered);
  // A script that did not arrive gives a bare event, and one that ran and failed gives an ErrorEvent.
  worker.addEventListener("error", (event) => {
    if (!(event instanceof ErrorEvent)) calls.abandon(Object.assign(new Error(file), { name: "DownloadError" }));
  });
  return { calls, stop: () => worker.terminate() };
}
