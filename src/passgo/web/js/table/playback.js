// Bringing the screen up to date: each state that arrives has its events played, and then its question asked.

import { openEnding } from "../ending/ending.js";
import { hurry, skip } from "../lib/motion.js";
import { toast } from "../lib/toast.js";
import { show } from "./shows.js";

/** This many actions behind the game, events play at double speed, and then at once. */
const BEHIND = { hurry: 3, skip: 12 };

export class Playback {
  /** States that have arrived and are still to be played. @type {State[]} */
  queue = [];
  running = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    const { element, signal } = screen;
    this.screen = screen;
    element.addEventListener("pointerdown", (event) => this.running && this.skipAhead(event));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.running && skip(), { signal });
    signal.addEventListener("abort", () => {
      skip();
      hurry(1);
    });
  }

  /** Plays the set-up of a new game, or catches up with an old one, and then follows the session. */
  start() {
    const { session, state } = this.screen;
    session.onstate = (next) => this.take(next);
    if (state.version === 0) return this.take(state);
    this.catchUp();
    return this.take({ ...state, moves: [] });
  }

  /** After a reload: the log, the dice and the card on show, with nothing played again. */
  catchUp() {
    const { state, scene, log } = this.screen;
    const events = state.moves.flatMap((move) => move.events);
    scene.rewindMovers(events);
    for (const event of events) {
      scene.follow(event);
      log.add(event, true);
    }
    scene.settle(state.view);
  }

  /** The tap must not also press a button that appears under the finger. @param {PointerEvent} event */
  skipAhead(event) {
    if (event.target instanceof Element && event.target.closest("button, input, select")) return;
    this.screen.dock.lastPress = { at: event.timeStamp, on: "dock" };
    skip();
  }

  /** Plays a state once those before it have been played. @param {State} state */
  async take(state) {
    const { screen } = this;
    this.queue.push(state);
    if (this.running) return;
    this.running = true;
    const wasOver = screen.state.over;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) await this.playThrough(next);
    if (screen.signal.aborted) return;
    this.running = false;
    hurry(1);
    screen.draw(false);
    if (screen.state.over && !wasOver) openEnding(screen);
    screen.automatic.answer();
  }

  /** Shows a state's events one by one, and makes it the state on show. @param {State} state */
  async playThrough(state) {
    const { screen } = this;
    const events = state.moves.flatMap((move) => move.events);
    // A property changes hands in the middle of a move, and needs a rent to show from then on.
    screen.state = { ...screen.state, rents: { ...state.rents, ...screen.state.rents } };
    if (events.length) screen.draw(false);
    screen.limits.follow(state.moves);
    for (const event of events) {
      if (screen.signal.aborted) return;
      const behind = screen.session.latest.version - screen.state.version;
      if (behind > BEHIND.hurry) hurry(behind > BEHIND.skip ? 0 : 0.5);
      // An event that cannot be shown must not stop the game.
      await show(screen, event).catch(reportError);
    }
    if (state.rematch && !screen.state.rematch && screen.mySeats.length) toast("A rematch is waiting. Join in!");
    if (state.version !== screen.state.version) screen.draft = {};
    screen.state = state;
    screen.scene.settle(state.view);
    screen.tasks.dropIfStale();
  }
}
