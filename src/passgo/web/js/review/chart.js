// Everyone's win chance, turn by turn. An unseen slider lies over it, for fingers, keys and screen readers alike.

import { seatLine } from "../ending/race.js";
import { h, setVars, svg } from "../lib/dom.js";
import { percent } from "../lib/words.js";

/** @typedef {{ version: number, title: string, chances: number[] }} Point */

// As shares of the smallest chart: the width of a pin with a gap, and the height of a runner.
const PIN = 0.075;
const RUNNER = 0.29;

/** Moves places from 0 to 1 apart until no two pins touch. @param {number[]} places in order */
function spread(places) {
  const moved = [...places];
  for (let index = 1; index < moved.length; index++) moved[index] = Math.max(moved[index], moved[index - 1] + PIN);
  for (let index = moved.length - 1, most = 1; index >= 0; most = moved[index--] - PIN) {
    moved[index] = Math.min(moved[index], most);
  }
  return moved;
}

/** How far aside each runner must stand so as to hide no other, in its own widths. @param {number[]} chances */
function lanes(chances) {
  /** @type {number[]} */
  const taken = [];
  for (const chance of chances) {
    const blocked = taken.filter((_, seat) => Math.abs(chances[seat] - chance) < RUNNER);
    taken.push([...chances.keys()].find((lane) => !blocked.includes(lane)) ?? 0);
  }
  return taken;
}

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
    const swung = moments.map(({ version }) => this.indexOf(version) / (last || 1));
    const pinned = spread(swung);
    const pins = pinned.map((across, index) => h("span", { class: "pin", vars: { across } }, index + 1));
    const strings = svg(
      "svg",
      { class: "strings", viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      pinned.map((across, index) => svg("line", { x1: swung[index], y1: 0, x2: across, y2: 1 })),
    );
    this.runners = start.map((_, seat) => h("span", { class: "runner" }, screen.faceOf(seat)));
    this.slider = h("input", { type: "range", max: last, "aria-label": "Win chances, turn by turn" });
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    // iOS drags a slider only by its thumb, and this one's has no width.
    this.slider.addEventListener("pointerdown", (event) => this.follow(event));
    this.slider.addEventListener("pointermove", (event) => this.follow(event));
    const plot = svg("svg", { class: "lines", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines);
    const cursor = h("span", { class: "cursor" });
    const drawn = h("div", { "aria-hidden": "true" }, levels, plot, strings, pins, cursor, this.runners);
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
    const at = index / (this.points.length - 1 || 1);
    setVars(this.element, { at });
    for (const [seat, lane] of lanes(point.chances).entries()) {
      setVars(this.runners[seat], { down: 100 - 100 * point.chances[seat], aside: at < 0.5 ? lane : -lane });
    }
    this.onshow(point);
  }
}
