// What this device asks of the game: actions, bid limits, holds on the next roll, and the bots' pace.

import { speed } from "../lib/motion.js";
import { toast } from "../lib/toast.js";

export class Actions {
  /** The version that an action on its way answers. @type {number | null} */
  answering = null;
  /** The seat on this device that acted last. @type {number | null} */
  lastSeat = null;
  /** The latest hold or release that was sent. @type {Promise<unknown>} */
  holding = Promise.resolve();

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.session = screen.session;
  }

  /** Sends an action, and resolves to whether it was played. A refusal is shown to the player.
   * @param {number} seat @param {string} action @param {State} [meantFor] the state that it answers, if not the usual */
  async play(seat, action, meantFor) {
    const { screen, session } = this;
    // A task answers no question, so it need not wait for what is still being played.
    const seen = meantFor ?? (screen.tasks.isShown ? session.latest : screen.state);
    // The socket may bring the next question before this request is answered, and that one must not be refused.
    if (this.answering === seen.version) return false;
    this.answering = seen.version;
    this.lastSeat = seat;
    try {
      await session.act(seat, action, seen);
      return true;
    } catch (error) {
      this.report(error);
      return false;
    } finally {
      if (this.answering === seen.version) this.answering = null;
      screen.automatic.answer();
    }
  }

  /** Holds the next roll, or lets it go. These are sent in turn, so that a release cannot overtake its hold.
   * @param {number} seat @param {boolean} on */
  hold(seat, on) {
    const send = async () => {
      const { mine, holds, over } = this.session.latest;
      const held = holds.some((hold) => hold.seat === seat);
      const needed = on ? !held && mine[seat]?.may_hold : held;
      if (needed && !over) await this.change("/hold", { seat, on });
    };
    this.holding = this.holding.then(send);
    return this.holding;
  }

  /** Has the seat's bids made for it. 0 leaves the auction, and null has the player asked again.
   * @param {number} seat @param {number | null} limit */
  limitBids(seat, limit) {
    if (limit !== null) this.lastSeat = seat;
    return this.change("/limit", { seat, limit, version: this.screen.state.version });
  }

  /** Pauses the bots or, among friends, asks everyone to pause. @param {boolean} paused */
  pause(paused) {
    return this.change("/table", { paused });
  }

  /** Makes the bots keep to the host's speed setting. */
  setPace() {
    const { pace } = speed();
    const { host, over, pace: now } = this.session.latest;
    if (host && !over && pace !== now && !this.screen.signal.aborted) this.change("/table", { pace });
  }

  /** @param {string} route @param {object} body */
  change(route, body) {
    return this.session.change(route, body).catch((error) => this.report(error));
  }

  /** @param {unknown} error */
  report(error) {
    if (!this.screen.signal.aborted) toast(error);
  }
}
