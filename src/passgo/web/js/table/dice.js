// Two dice, as cubes that tumble.

import { h, setVars } from "../lib/dom.js";
import { animate } from "../lib/motion.js";

/** For each face, its pips on a grid of nine, and the turn about x and y that brings it to the front. */
const FACES = [
  { pips: [4], x: 0, y: 0 },
  { pips: [2, 6], x: 0, y: -90 },
  { pips: [2, 4, 6], x: -90, y: 0 },
  { pips: [0, 2, 6, 8], x: 90, y: 0 },
  { pips: [0, 2, 4, 6, 8], x: 0, y: 90 },
  { pips: [0, 2, 3, 5, 6, 8], x: 0, y: 180 },
];

/** @param {number} value */
export function dieFace(value) {
  const { pips, x, y } = FACES[value - 1];
  const dots = pips.map((pip) => h("i", { vars: { row: Math.floor(pip / 3) + 1, column: (pip % 3) + 1 } }));
  return h("span", { class: "die-face", vars: { "face-x": `${-x}deg`, "face-y": `${-y}deg` } }, dots);
}

export class Dice {
  cubes = [0, 1].map(() => h("span", { class: "cube" }, [1, 2, 3, 4, 5, 6].map(dieFace)));
  dice = this.cubes.map((cube) => h("span", { class: "die" }, cube));
  element = h("div", { class: "dice", role: "img" }, this.dice);
  values = [1, 1];

  /** @param {number[]} values */
  show(values) {
    this.values = values;
    this.element.setAttribute("aria-label", `Dice: ${values[0]} and ${values[1]}`);
    for (const [index, cube] of this.cubes.entries()) {
      const { x, y } = FACES[values[index] - 1];
      setVars(cube, { "turn-x": `${x}deg`, "turn-y": `${y}deg` });
    }
  }

  tumble() {
    const throws = this.cubes.flatMap((cube, index) => {
      const { x, y } = FACES[this.values[index] - 1];
      const spin = [540 + index * 90, 0].map((by) => ({ transform: `rotateX(${x + by}deg) rotateY(${y - by}deg)` }));
      const bounce = [`${index ? 90 : -120}% -110%`, "0 0", "0 -22%", "0 0"].map((translate) => ({ translate }));
      return [animate(cube, spin, 480), animate(this.dice[index], bounce, 480)];
    });
    return Promise.all(throws);
  }
}
