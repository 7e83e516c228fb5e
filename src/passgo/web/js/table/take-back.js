// The button that undoes the latest action, for as long as the rules allow that.

import { sign } from "../art/art.js";
import { button, h, redraw } from "../lib/dom.js";
import { skip } from "../lib/motion.js";

export class TakeBack {
  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.element = button("", (event) => screen.dock.accepts(event) && this.play(), { class: "take-back" });
  }

  /** It goes by the latest state, so it is there while the action is still being shown. */
  get offer() {
    const { mySeats, session } = this.screen;
    const offers = mySeats.map((seat) => ({ seat, label: session.latest.mine[seat]?.take_back?.label }));
    return offers.find(({ label }) => label);
  }

  play() {
    const { offer, screen } = this;
    if (!offer) return;
    if (screen.playback.running) skip();
    screen.actions.play(offer.seat, "take-back", screen.session.latest);
  }

  draw() {
    const { element, offer, screen } = this;
    // A deal being built needs the room for its warnings.
    element.hidden = !offer || screen.prompt.kind === "propose";
    if (!offer) return;
    // On a real board it undoes the latest action, whoever's that was.
    const shared = screen.mySeats.length > 1 && !screen.state.banker;
    element.title = `Take back ${offer.label}${shared ? `, for ${screen.nameOf(offer.seat)}` : ""}`;
    element.setAttribute("aria-label", element.title);
    redraw(element, [offer.seat, shared], () => [
      h("span", {}, sign("back"), shared && screen.faceOf(offer.seat)),
      "Take back",
    ]);
  }
}
