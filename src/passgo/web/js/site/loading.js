// Showing how far the engine has got: a thin bar, with words while it downloads or the player is waiting for it.

import { h } from "../lib/dom.js";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export class Loading {
  bar = h("progress", { "aria-label": "Loading the game" });
  words = h("p");
  element = h("div", { class: "loading" }, this.bar, this.words);
  /** What is left to download, in words. */
  download = "";
  awaited = false;

  /** @param {"loading" | "ready" | "failed"} stage */
  show(stage) {
    document.documentElement.dataset.engine = stage;
    if (stage === "loading") document.body.append(this.element);
    else this.element.remove();
    if (stage === "ready") this.awaited = false;
    this.downloaded(0, 0);
  }

  /** Starting Python cannot be measured, so the bar then only shows that work goes on.
   * @param {number} loaded @param {number} total */
  downloaded(loaded, total) {
    if (loaded < total) Object.assign(this.bar, { max: total, value: loaded });
    else this.bar.removeAttribute("value");
    this.download = loaded < total ? `${megabytes(loaded)} of ${megabytes(total)} MB` : "";
    this.draw();
  }

  noteWaiting() {
    this.awaited = true;
    this.draw();
  }

  draw() {
    const starting = this.awaited ? "One moment: the game is starting…" : "";
    this.words.textContent = this.download ? `Loading the game: ${this.download}` : starting;
  }
}
