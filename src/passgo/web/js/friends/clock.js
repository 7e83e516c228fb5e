// The time left for a decision, an offer or a hold, counted down on this device.

import { h } from "../lib/dom.js";

const URGENT = 10;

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

  /** True if that changes what may be done. */
  tick() {
    const { latest, heardAt } = this.screen.session;
    const { awaited, holds } = latest;
    const gone = (performance.now() - heardAt) / 1000;
    const left = holds.find((hold) => hold.left !== null)?.left ?? awaited?.left ?? null;
    const seconds = left === null ? null : Math.max(0, Math.ceil(left - gone));
    this.element.textContent = seconds === null ? "" : `${seconds} s`;
    this.element.classList.toggle("urgent", seconds !== null && seconds <= URGENT);
    const before = this.mayReplace;
    this.mayReplace = (awaited?.replace_in ?? Infinity) <= gone;
    return before !== this.mayReplace;
  }
}
