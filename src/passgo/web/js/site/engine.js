// The page's end of the engine's worker. It starts it once, and again only if it fails. Calls wait until it runs.

import { showNotice } from "../lib/notice.js";
import { startWorker } from "./calls.js";
import { Loading } from "./loading.js";
import { workOffline } from "./offline.js";

const INTERRUPTED = "The game did not finish downloading. Check the connection. Nothing is lost.";
const UNABLE =
  "The game could not start. This browser may be too old, or short of memory: " +
  "update it, or close other tabs. Nothing is lost.";

function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // plain HTTP has no service workers, and blocked storage forbids even asking
  }
}

/** Resolves when the player asks for another try, or the network comes back. @param {unknown} error */
function anotherTry(error) {
  const interrupted = error instanceof Error && error.name === "DownloadError";
  if (!interrupted) reportError(error);
  return new Promise((resolve) => {
    const retry = () => {
      removeEventListener("online", retry);
      putAway();
      resolve(null);
    };
    const putAway = showNotice(interrupted ? INTERRUPTED : UNABLE, { label: "Try again", use: retry });
    addEventListener("online", retry);
  });
}

export class Engine {
  loading = new Loading();
  running = false;

  /** @param {Record<string, Function>} offered what Python may call */
  constructor(offered) {
    /** Under a service worker the engine only reads what is here already, which is no download.
     * @param {number} loaded @param {number} total */
    const loading = (loaded, total) => void (isKeptOffline() || this.loading.downloaded(loaded, total));
    this.offered = { ...offered, loading };
    this.ready = this.start();
  }

  async start() {
    for (;;) {
      this.loading.show("loading");
      await workOffline((loaded, total) => this.loading.downloaded(loaded, total));
      const worker = startWorker("engine-worker.js", this.offered);
      try {
        await worker.calls.call("start");
        this.running = true;
        this.loading.show("ready");
        return worker.calls;
      } catch (error) {
        worker.stop();
        this.loading.show("failed");
        await anotherTry(error);
      }
    }
  }

  /** Calls are made in the order that they were asked for.
   * @template T @param {string} name @param {unknown[]} args @returns {Promise<T>} */
  async call(name, ...args) {
    return (await this.ready).call(name, ...args);
  }
}
