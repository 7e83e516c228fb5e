// Has the engine check a draft as it changes. One request is out at a time, and only news of the latest draft counts.

import { messageOf } from "../lib/toast.js";
import { ask } from "../lib/transport.js";

const PAUSE_IN_TYPING = 300;

export class Checker {
  /** The latest answer. It is about an earlier draft unless `isCurrent`. @type {Checked | null} */
  answer = null;
  /** The latest draft that was sound, as the engine describes it. @type {Edition | null} */
  lastSound = null;
  /** Why the latest check got no answer. */
  failure = "";
  /** The request that `answer` answers. */
  answered = "";
  /** @type {Promise<void> | null} */
  running = null;
  timer = 0;

  /** @param {() => object} request gives the draft as it is now @param {() => void} onnews @param {AbortSignal} signal */
  constructor(request, onnews, signal) {
    this.request = request;
    this.onnews = onnews;
    this.signal = signal;
    addEventListener("online", () => this.soon(), { signal });
  }

  get isCurrent() {
    return this.answered === JSON.stringify(this.request());
  }

  /** Drops the answer, and asks again. */
  forget() {
    Object.assign(this, { answer: null, answered: "" });
    this.soon();
  }

  soon() {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.now(), PAUSE_IN_TYPING);
  }

  /** Gives the answer about the draft as it is by then, or null if none can be had. */
  async now() {
    clearTimeout(this.timer);
    this.running ??= this.catchUp().finally(() => {
      this.running = null;
      if (!this.signal.aborted) this.onnews();
    });
    await this.running;
    return this.isCurrent && !this.signal.aborted ? this.answer : null;
  }

  async catchUp() {
    this.failure = "";
    while (!this.isCurrent && !this.signal.aborted) {
      const asked = JSON.stringify(this.request());
      try {
        /** @type {Checked} */
        const answer = await ask("boxes/check", { body: JSON.parse(asked) });
        this.lastSound = answer.edition ?? this.lastSound;
        if (asked === JSON.stringify(this.request())) Object.assign(this, { answer, answered: asked });
      } catch (error) {
        this.failure = messageOf(error);
        return;
      }
    }
  }
}
