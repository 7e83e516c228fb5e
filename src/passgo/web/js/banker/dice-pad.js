// Telling a throw: a row of faces for each die, in either order. The second tap sends it.

import { button, h } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";
import { dieFace } from "../table/dice.js";

const FACES = [1, 2, 3, 4, 5, 6];
const DICE = ["First die", "Second die"];

export class DicePad {
  /** What each die shows, or 0 until it is told. */
  told = [0, 0];
  /** The throw that they belong to. A bot may build between the two taps, and that leaves it the same. */
  throwInHand = "";
  caption = h("small", { class: "caption" });

  /** @param {BankerScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.keys = DICE.map((name, die) =>
      FACES.map((face) =>
        // After a throw is sent, the rest of a double tap must not begin the next one.
        button(dieFace(face), (click) => (isEcho(click) && this.isBlank) || this.tell(die, face), {
          class: "bare",
          "aria-label": `${name}: ${face}`,
          "data-key": `die-${die}-${face}`,
        }),
      ),
    );
    this.rows = this.keys.map((keys, die) => h("div", { class: "row", role: "group", "aria-label": DICE[die] }, keys));
    this.element = h("div", { class: "dice-pad" }, this.rows, this.caption);
    addEventListener("keydown", (event) => this.type(event), { signal: screen.signal });
  }

  get isBlank() {
    return !this.told.some(Boolean);
  }

  /** Gives the pad, cleared if another throw is now asked for. */
  ready() {
    const { state, banker } = this.screen;
    const asked = JSON.stringify([state.view.decision, banker.news.filter(({ kind }) => kind === "dice").length]);
    if (asked !== this.throwInHand) this.told = [0, 0];
    this.throwInHand = asked;
    this.draw();
    return this.element;
  }

  /** @param {number} die @param {number} face */
  async tell(die, face) {
    const { screen } = this;
    const { decision } = screen.state.view;
    if (!decision || this.told.every(Boolean)) return;
    this.told[die] = face;
    this.draw();
    if (!this.told.every(Boolean)) return;
    const sent = this.told;
    screen.showsBoard = false;
    const played = await screen.actions.play(decision.seat, `${decision.kind} ${sent.join(" ")}`);
    // The next throw may have been begun before this answer came.
    if (this.told === sent) this.told = played ? [0, 0] : sent.map((each, other) => (other === die ? 0 : each));
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  type({ key, repeat, ctrlKey, metaKey, altKey }) {
    if (!this.element.isConnected || document.querySelector("dialog") || repeat || ctrlKey || metaKey || altKey) return;
    if (FACES.includes(Number(key))) this.tell(this.told[0] ? 1 : 0, Number(key));
    else if (["Backspace", "Escape"].includes(key) && !this.told.every(Boolean)) {
      this.told = [0, 0];
      this.draw();
    }
  }

  draw() {
    for (const [die, keys] of this.keys.entries()) {
      this.rows[die].classList.toggle("told", this.told[die] > 0);
      for (const [index, key] of keys.entries())
        key.setAttribute("aria-pressed", String(FACES[index] === this.told[die]));
    }
    this.caption.textContent = this.isBlank ? "Tap one die in each row" : "Now the other row, or tap again to change";
  }
}
