// What has happened since the latest roll and what to do about it, in type as large as there is room for.

import { mark } from "../art/art.js";
import { colourOf } from "../art/spaces.js";
import { correctDeed, setUpPosition } from "../correcting/open.js";
import { button, h, redraw, setVars } from "../lib/dom.js";
import { dieFace } from "../table/dice.js";

/** Sizes of type in pixels, the largest first. */
const SIZES = [64, 54, 46, 40, 35, 31, 28, 25, 22, 20, 18, 16, 15];
/** However short the news, a line has room for about this many letters. */
const LETTERS = 11;

export class News {
  list = h("ol", {});
  scroller = h("div", { class: "bulletin", tabindex: 0, role: "group", "aria-label": "The latest" }, this.list);
  offers = h("div", { class: "offers" });
  voice = h("p", { class: "unseen", "aria-live": "polite" });
  element = h("section", { class: "newsboard", "aria-label": "News" }, this.scroller, this.offers, this.voice);

  /** @param {BankerScreen} screen */
  constructor(screen) {
    this.screen = screen;
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.scroller);
    screen.signal.addEventListener("abort", () => observer.disconnect());
    document.fonts.ready.then(() => this.fit());
  }

  draw() {
    const { screen } = this;
    const { news, printed, take_back } = screen.banker;
    const untouched = take_back === null;
    redraw(this.offers, [printed, untouched, screen.mayCorrect], () => [
      screen.mayCorrect && untouched && this.offer("Already playing? Set up the position", () => setUpPosition(screen)),
      screen.mayCorrect && printed !== null && this.offer("Deed says otherwise?", () => correctDeed(screen, printed)),
    ]);
    redraw(this.list, news, () => {
      // The log reads out all but these.
      const chores = news.filter(({ kind, fresh }) => fresh && kind === "chore");
      this.voice.textContent = chores.map(({ text }) => text).join(" ");
      return news.map((line) => this.line(line));
    });
    this.fit();
  }

  /** @param {string} label @param {() => unknown} open */
  offer(label, open) {
    return button(label, (click) => this.screen.dock.accepts(click) && open(), { class: "bare" });
  }

  /** @param {Banker["news"][0]} line */
  line({ kind, seat, text, space, dice, fresh }) {
    const place = space === null ? undefined : this.screen.edition.spaces[space];
    const sign = seat === null ? h("i") : mark(seat);
    return h(
      "li",
      { "data-kind": kind, class: fresh ? "" : "earlier", vars: place?.colour && { colour: colourOf(place) } },
      dice.length ? h("span", { class: "thrown" }, dice.map(dieFace)) : sign,
      h("span", {}, text),
    );
  }

  /** If even the smallest type does not fit, the latest line is the one in view. */
  fit() {
    const { scroller, list } = this;
    if (!scroller.clientHeight) return;
    for (const size of SIZES.filter((each) => each <= Math.max(20, scroller.clientWidth / LETTERS))) {
      setVars(list, { size: `${size}px` });
      if (list.offsetHeight <= scroller.clientHeight) break;
    }
    scroller.scrollTop = scroller.scrollHeight;
  }
}
