// The time left for a decision, an offer or a hold, counted down on this device.

import { h } from "../lib/dom.js";
import { timeSpan } from "../lib/words.js";

const URGENT = 10;
const UNHELD = "No time left to hold: play may go on";

export class Clock {
  element = h("span", { class: "clock", role: "timer" });
  /** Whether the awaited player has been gone long enough for the others to call a bot. */
  mayReplace = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    if (!screen.state.online) return;
    const timer = setInterval(() => this.tick() && screen.draw(false), 250);
    screen.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Shows the time, and gives whether that changes what may be done. */
  tick() {
    const { latest, heardAt } = this.screen.session;
    const { awaited, holds } = latest;
    const gone = (performance.now() - heardAt) / 1000;
    const hold = holds.find(({ left }) => left !== null);
    const left = hold?.left ?? awaited?.left ?? null;
    const seconds = left === null ? null : Math.max(0, Math.ceil(left - gone));
    const time = seconds === null ? "" : timeSpan(seconds);
    const unheld = this.holdsNothing;
    this.element.textContent = unheld ? UNHELD : hold ? `Roll held: ${time}` : time;
    this.element.classList.toggle("urgent", unheld || (seconds !== null && seconds <= URGENT));
    const before = this.mayReplace;
    this.mayReplace = (awaited?.replace_in ?? Infinity) <= gone;
    return before !== this.mayReplace;
  }

  /** Whether Build or Deal is open for a seat that has no time left in which to hold someone else's roll. */
  get holdsNothing() {
    const { session, tasks } = this.screen;
    const { actor, hold_left } = session.latest;
    const othersToMove = actor !== null && !this.screen.isMine(actor);
    return Boolean(tasks.current && othersToMove && hold_left[tasks.current.seat] === 0);
  }
}
