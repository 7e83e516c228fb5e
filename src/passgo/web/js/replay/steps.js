// The steps of a finished game. They come some hundreds at a time, as they are wanted.

import { ask } from "../lib/transport.js";

export class Steps {
  /** By their numbers. @type {Map<number, Api["ReplayStep"]>} */
  known = new Map();
  /** @type {Promise<unknown> | null} */
  asking = null;

  /** @param {string} id @param {string | null} token @param {Api["Replay"]} first */
  constructor(id, token, first) {
    this.id = id;
    this.token = token;
    this.last = first.total - 1;
    this.turns = first.turns;
    this.notice = first.notice;
    this.atATime = first.steps.length;
    this.add(first);
  }

  /** @param {Api["Replay"]} replay */
  add({ start, steps }) {
    for (const [index, step] of steps.entries()) this.known.set(start + index, step);
  }

  /** Fetches a step and its neighbours. One request is made at a time, however fast a slider is dragged.
   * @param {number} number */
  fetch(number) {
    const start = number - (number % this.atATime);
    this.asking ??= ask(`games/${this.id}/replay?start=${start}`, { token: this.token })
      .then((replay) => this.add(replay))
      .finally(() => {
        this.asking = null;
      });
    return this.asking;
  }

  /** The step at which the next turn begins, or the last. @param {number} number */
  turnAfter(number) {
    return this.turns.find((each) => each > number) ?? this.last;
  }

  /** @param {number} number */
  turnBefore(number) {
    return this.turns.findLast((each) => each < number) ?? 0;
  }
}
