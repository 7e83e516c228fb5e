// Where the question is asked and answered.

import { h, redraw, refill } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { isEcho } from "../lib/taps.js";
import { TakeBack } from "./take-back.js";

/** Buttons for the next player on this device are disabled for this many milliseconds after a press. */
const HAND_OVER = 500;
// Long enough to see that the buttons have changed, and hold back a tap.
const SURPRISE = 700;
/** Questions that another player can spring on someone who is about to roll. */
const UNBIDDEN = ["deal", "veto"];

export class Dock {
  news = h("div", { class: "news", "aria-hidden": "true" });
  ask = h("div", { class: "ask", id: "question", "aria-live": "polite", "aria-atomic": "true" });
  controls = h("div", { class: "controls", role: "group", "aria-labelledby": "question", tabindex: -1 });
  element = h("section", { class: "dock", "aria-label": "What to do" });
  pressedAt = -Infinity;
  /** Whether the finger that is down, or was last, came down to skip an animation. */
  skipping = false;
  /** The seat that the last prompt was for. @type {number | undefined} */
  asked;
  /** The kind and version of the last prompt. */
  question = "";
  wakesAt = 0;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.takeBack = new TakeBack(screen);
    const asking = h("div", { class: "asking" }, this.ask, this.takeBack.element);
    this.element.append(this.news, asking, this.controls, screen.clock.element);
  }

  /** Whether a click is meant for its button: not half a double tap, nor a skip that the button appeared under.
   * @param {MouseEvent} click */
  accepts(click) {
    const byKey = click.detail === 0;
    if (isEcho(click) || (this.skipping && !byKey)) return false;
    this.pressedAt = click.timeStamp;
    return true;
  }

  drawNews() {
    const lines = this.screen.log.latest;
    redraw(this.news, lines, () => lines.toReversed().map((line) => h("p", {}, line)));
  }

  draw() {
    const { screen } = this;
    const { kind, title, seat, controls, crowded, tall, whom } = screen.prompt;
    const named = seat !== undefined && screen.mySeats.length > 1 && screen.isMine(seat);
    const name = whom ?? (named && screen.nameOf(seat));
    redraw(this.ask, [title, seat, name], () => [
      seat !== undefined && screen.faceOf(seat),
      h("p", {}, name && h("b", {}, h("span", { class: "clip" }, name), ": "), title),
    ]);
    refill(this.controls, controls);
    this.element.classList.toggle("crowded", Boolean(crowded));
    this.element.classList.toggle("tall", Boolean(tall));
    this.element.classList.toggle("watching", !controls);
    if (kind === "roll" && seat !== this.asked) sound("call");
    if (seat !== undefined) this.asked = seat;
    this.wakeLate();
  }

  /** So that a double tap is never the next player's move, and a tap meant for Roll never accepts an offer. */
  wakeLate() {
    const { prompt, state } = this.screen;
    const { lastSeat } = this.screen.actions;
    const question = `${prompt.kind} ${state.version}`;
    const sprung = this.question !== "" && UNBIDDEN.includes(prompt.kind);
    if (question !== this.question) this.wakesAt = sprung ? performance.now() + SURPRISE : 0;
    this.question = question;
    // On a real board one person taps for everyone.
    const handedOn = !state.banker && prompt.seat !== undefined && lastSeat !== null && prompt.seat !== lastSeat;
    const wait = Math.max(this.wakesAt, handedOn ? this.pressedAt + HAND_OVER : 0) - performance.now();
    if (wait <= 0) return;
    for (const each of this.controls.querySelectorAll("button")) {
      each.setAttribute("aria-disabled", "true");
      setTimeout(() => each.removeAttribute("aria-disabled"), wait);
    }
  }
}
