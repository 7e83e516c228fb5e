// Showing how far the engine has got: a thin bar, with words while it downloads or the player is waiting for it.

import { h } from "../lib/dom.js";
import { putOnTop } from "../lib/notice.js";

export class Loading {
  bar = h("progress", { "aria-label": "Loading the game" });
  words = h("p");
  element = h("div", { class: "loading" }, this.bar, this.words);
  /** How much has arrived, in hundredths, while a download goes on. @type {number | null} */
  arrived = null;
  awaited = false;

  /** @param {"loading" | "ready" | "failed"} stage */
  show(stage) {
    document.documentElement.dataset.engine = stage;
    if (stage === "loading") putOnTop(this.element);
    else this.element.remove();
    this.downloaded(0, 0);
  }

  /** @param {number} loaded @param {number} total */
  downloaded(loaded, total) {
    this.arrived = loaded < total ? Math.floor((100 * loaded) / total) : null;
    this.draw();
  }

  noteWaiting() {
    this.awaited = true;
    if (this.element.isConnected) putOnTop(this.element);
    this.draw();
  }

  /** Starting Python cannot be measured, so the bar then only shows that work goes on. */
  draw() {
    if (this.arrived === null) {
      this.bar.removeAttribute("value");
      this.words.textContent = this.awaited ? "One moment: the game is starting…" : "";
    } else {
      this.bar.value = this.arrived / 100;
      this.words.textContent = `${this.awaited ? "One moment: downloading" : "Downloading"} the game, ${this.arrived}%`;
    }
  }
}
