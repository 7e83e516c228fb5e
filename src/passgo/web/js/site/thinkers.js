// The workers that think, each started when it is first needed and ended when it has long been idle.

import { startWorker } from "./calls.js";

const FAILED = "This device could not think that through. Check the connection, close other tabs, and try again.";

/** Each holds a whole Python, which is a lot of a phone's memory. */
export class Thinker {
  /** @type {ReturnType<typeof startWorker> | null} */
  worker = null;
  jobs = 0;
  timer = 0;

  /** @param {number} idleFor in milliseconds @param {(job: number, done: number) => void} progress */
  constructor(idleFor, progress) {
    this.idleFor = idleFor;
    this.progress = progress;
  }

  /** Starting takes seconds, so it is worth doing before a job that is sure to come. */
  wake() {
    this.worker ??= startWorker("thinker-worker.js", { progress: this.progress });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.jobs || this.stop(), this.idleFor);
    return this.worker;
  }

  /** @param {number} number @param {string} job @returns {Promise<string>} */
  async think(number, job) {
    const worker = this.wake();
    this.jobs++;
    try {
      return await worker.calls.call("think", number, job);
    } catch (error) {
      reportError(error);
      if (worker === this.worker) this.stop();
      throw new Error(FAILED);
    } finally {
      this.jobs--;
      if (this.worker) this.wake();
    }
  }

  stop() {
    this.worker?.stop();
    this.worker?.calls.abandon(new Error(FAILED));
    this.worker = null;
  }
}
