// Bringing the screen up to date: each state that arrives has its events played, and then its question asked.

import { openEnding } from "../ending/ending.js";
import { movedInWords } from "../friends/seats.js";
import { hurry, skip } from "../lib/motion.js";
import { toast } from "../lib/toast.js";
import { show } from "./shows.js";

/** This many actions behind the game, events play at double speed, and then at once. */
const BEHIND = { hurry: 3, skip: 12 };

/** @param {Move[]} moves */
const takeBacksIn = (moves) => moves.flatMap(({ events }) => events.filter(({ kind }) => kind === "took-back"));

export class Playback {
  /** States that have arrived and are still to be played. @type {State[]} */
  queue = [];
  running = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    const { element, signal } = screen;
    this.screen = screen;
    element.addEventListener("pointerdown", (event) => this.skipAhead(event));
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
    this.catchUp(state, true);
    return this.take({ ...state, moves: [] });
  }

  /** Brings the log, the dice and the card on show up to a state, with nothing played.
   * @param {State} state @param {boolean} old whether its moves are too old to read out */
  catchUp({ moves, view }, old) {
    const { scene, log } = this.screen;
    const undone = new Set(takeBacksIn(moves).map(({ number }) => number));
    const standing = moves.flatMap(({ version, events }) => (undone.has(version) ? [] : events));
    scene.rewindMovers(standing);
    for (const event of standing) scene.follow(event);
    scene.settle(view);
    for (const { version, events } of moves) for (const event of events) log.add(event, version, old);
  }

  /** A tap on the table, while events play, skips the rest of them. @param {PointerEvent} press */
  skipAhead({ target }) {
    const onControl = target instanceof Element && target.closest("button, input, select");
    this.screen.dock.skipping = this.running && !onControl;
    if (this.screen.dock.skipping) skip();
  }

  /** Plays a state once those before it have been played. @param {State} state */
  async take(state) {
    const { screen } = this;
    this.queue.push(state);
    screen.dock.takeBack.draw();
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

  /** Shows a state's moves, and makes it the state on show. @param {State} state */
  async playThrough(state) {
    const { screen } = this;
    // A take-back has no events for what it undoes, so the scene is set from the state instead.
    const tookBack = takeBacksIn(state.moves).length > 0;
    if (tookBack) this.catchUp(state, false);
    else await this.showMoves(state);
    if (screen.signal.aborted) return;
    if (state.rematch && !screen.state.rematch && screen.mySeats.length) toast("A rematch is waiting. Join in!");
    if (state.moved.length > screen.state.moved.length) toast(movedInWords(state));
    if (state.version !== screen.state.version) screen.draft = {};
    screen.state = state;
    screen.scene.settle(state.view);
    screen.tasks.dropIfStale(tookBack);
  }

  /** Shows each event in turn. @param {State} state */
  async showMoves({ moves, rents }) {
    const { screen } = this;
    if (!moves.length) return;
    // A property changes hands in the middle of a move, and needs a rent to show from then on.
    screen.state = { ...screen.state, rents: { ...rents, ...screen.state.rents } };
    screen.draw(false);
    for (const { version, events } of moves) {
      for (const event of events) {
        if (screen.signal.aborted) return;
        const behind = screen.session.latest.version - screen.state.version;
        if (behind > BEHIND.hurry) hurry(behind > BEHIND.skip ? 0 : 0.5);
        // An event that cannot be shown must not stop the game.
        await show(screen, event, version).catch(reportError);
      }
    }
  }
}
