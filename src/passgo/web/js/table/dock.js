// Where the question is asked and answered.

import { h, redraw, refill } from "../lib/dom.js";
import { sound } from "../lib/sound.js";

const DOUBLE_CLICK = 500;
const DOUBLE_TAP = 350;
// Long enough to see that the buttons have changed, and hold back a tap.
const SURPRISE = 700;
/** Questions that another player can spring on someone who is about to roll. */
const UNBIDDEN = ["deal", "veto"];

export class Dock {
  news = h("div", { class: "news", "aria-hidden": "true" });
  ask = h("div", { class: "ask", id: "question", "aria-live": "polite", "aria-atomic": "true" });
  controls = h("div", { class: "controls", role: "group", "aria-labelledby": "question" });
  element = h("section", { class: "dock", "aria-label": "What to do" }, this.news, this.ask, this.controls);
  lastPress = { at: -Infinity, on: "" };
  byKeyboard = false;
  /** The seat that the last prompt was for. @type {number | undefined} */
  asked;
  /** The kind and version of the last prompt. */
  question = "";
  wakesAt = 0;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.element.append(screen.clock.element);
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => Object.assign(this, { byKeyboard: type === "keydown" }), { signal: screen.signal });
    }
    // A key that is held down must not answer the next question too.
    this.element.addEventListener(
      "keydown",
      (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    );
  }

  /** Whether this is the second half of a double click. Not every browser counts taps, so those go by time.
   * @param {MouseEvent} event @param {string} on */
  isEcho(event, on) {
    const since = event.timeStamp - this.lastPress.at;
    const tapped = event instanceof PointerEvent && event.pointerType === "touch" && on === this.lastPress.on;
    if ((event.detail > 1 && since < DOUBLE_CLICK) || (tapped && since < DOUBLE_TAP)) return true;
    this.lastPress = { at: event.timeStamp, on };
    return false;
  }

  drawNews() {
    const lines = this.screen.log.latest;
    redraw(this.news, lines, () => lines.toReversed().map((line) => h("p", {}, line)));
  }

  draw() {
    const { screen } = this;
    const { kind, title, seat, controls, crowded } = screen.prompt;
    const named = seat !== undefined && screen.mySeats.length > 1 && screen.isMine(seat);
    redraw(this.ask, [title, seat], () => [
      seat !== undefined && screen.faceOf(seat),
      h("p", {}, named && h("b", { class: "clip" }, `${screen.nameOf(seat)}: `), title),
    ]);
    refill(this.controls, controls);
    this.element.classList.toggle("crowded", Boolean(crowded));
    this.element.classList.toggle("watching", !controls);
    if (kind === "roll" && seat !== this.asked) sound("call");
    if (seat !== undefined) this.asked = seat;
    this.wakeLate();
    if (document.activeElement === document.body) this.focus();
  }

  /** So that a double tap is never the next player's move, and a tap meant for Roll never accepts an offer. */
  wakeLate() {
    const { prompt, state } = this.screen;
    const { lastSeat } = this.screen.actions;
    const question = `${prompt.kind} ${state.version}`;
    const sprung = this.question !== "" && UNBIDDEN.includes(prompt.kind);
    if (question !== this.question) this.wakesAt = sprung ? performance.now() + SURPRISE : 0;
    this.question = question;
    const handedOn = prompt.seat !== undefined && lastSeat !== null && prompt.seat !== lastSeat;
    const wait = Math.max(this.wakesAt, handedOn ? this.lastPress.at + DOUBLE_CLICK : 0) - performance.now();
    if (wait <= 0) return;
    for (const each of this.controls.querySelectorAll("button")) {
      each.setAttribute("aria-disabled", "true");
      setTimeout(() => each.removeAttribute("aria-disabled"), wait);
    }
  }

  /** An offer is never accepted by a stray Enter, so nothing of a deal takes the focus but its group. */
  focus() {
    const { kind, picks } = this.screen.prompt;
    const main = kind === "deal" ? null : this.controls.querySelector(".primary:enabled");
    const target = main ?? (picks?.size ? this.screen.board.tiles[this.screen.board.stops[0]] : this.controls);
    this.controls.tabIndex = -1;
    if (target instanceof HTMLElement && this.controls.firstChild)
      target.focus({ preventScroll: true, focusVisible: this.byKeyboard });
  }
}
