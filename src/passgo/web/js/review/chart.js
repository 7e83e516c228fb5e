// Everyone's win chance, turn by turn. An unseen slider lies over it, for fingers, keys and screen readers alike.

import { seatLine } from "../ending/race.js";
import { h, setVars, svg } from "../lib/dom.js";
import { percent } from "../lib/words.js";

/** @typedef {{ version: number, title: string, chances: number[] }} Point */

export class ChanceChart {
  /** @param {GameScreen} screen @param {Review} review @param {(point: Point) => void} onshow */
  constructor(screen, { start, chances, turns, versions, moments }, onshow) {
    this.screen = screen;
    this.onshow = onshow;
    /** @type {Point[]} */
    this.points = [
      { version: 0, title: "The start", chances: start },
      ...versions.map((version, index) => ({ version, title: `After turn ${turns[index]}`, chances: chances[index] })),
    ];
    const last = this.points.length - 1;
    const lines = start.map((_, seat) =>
      seatLine(
        seat,
        this.points.map((point) => 100 - 100 * point.chances[seat]),
      ),
    );
    const levels = [0, 0.5, 1].map((chance) =>
      h("span", { class: "level", vars: { down: 100 - 100 * chance } }, percent(chance)),
    );
    const pins = moments.map(({ version }, index) =>
      h("span", { class: "pin", vars: { across: this.indexOf(version) / (last || 1) } }, index + 1),
    );
    this.runners = start.map((_, seat) => h("span", { class: "runner" }, screen.faceOf(seat)));
    this.slider = h("input", { type: "range", max: last, "aria-label": "Win chances, turn by turn" });
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    // iOS drags a slider only by its thumb, and this one's has no width.
    this.slider.addEventListener("pointerdown", (event) => this.follow(event));
    this.slider.addEventListener("pointermove", (event) => this.follow(event));
    const plot = svg("svg", { class: "lines", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines);
    const drawn = h("div", { "aria-hidden": "true" }, levels, plot, pins, h("span", { class: "cursor" }), this.runners);
    this.element = h("div", { class: "chart chances" }, drawn, this.slider);
    const biggest = moments.toSorted((a, b) => Math.abs(b.swing) - Math.abs(a.swing))[0];
    this.show(biggest ? this.indexOf(biggest.version) : last);
  }

  /** Shows the turn under a finger or a pressed mouse. @param {PointerEvent} event */
  follow({ buttons, clientX }) {
    if (buttons !== 1) return;
    const { left, width } = this.slider.getBoundingClientRect();
    const across = Math.min(1, Math.max(0, (clientX - left) / width));
    const index = Math.round(across * (this.points.length - 1));
    if (index !== this.slider.valueAsNumber) this.show(index);
  }

  /** The last point that is no later. @param {number} version */
  indexOf(version) {
    return this.points.findLastIndex((point) => point.version <= version);
  }

  /** @param {number} version @param {string} [title] for a moment within a turn */
  goTo(version, title) {
    this.show(this.indexOf(version), title ? { version, title } : {});
  }

  /** @param {number} index @param {Partial<Point>} [within] */
  show(index, within) {
    const point = { ...this.points[index], ...within };
    const told = point.chances.map((chance, seat) => `${this.screen.nameOf(seat)} ${percent(chance)}`);
    this.slider.value = String(index);
    this.slider.setAttribute("aria-valuetext", `${point.title}: ${told.join(", ")}`);
    setVars(this.element, { at: index / (this.points.length - 1 || 1) });
    for (const [seat, runner] of this.runners.entries()) setVars(runner, { down: 100 - 100 * point.chances[seat] });
    this.onshow(point);
  }
}
