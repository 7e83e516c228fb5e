// Time on the page: the speed setting, reduced motion, and skipping ahead.

import { recall } from "./store.js";

/** `stretch` scales every animation; `pace` is how long the server makes a bot wait before it rolls.
 * @type {Record<string, { stretch: number, pace: number }>} */
export const SPEEDS = {
  relaxed: { stretch: 1.3, pace: 2600 },
  normal: { stretch: 1, pace: 1500 },
  fast: { stretch: 0.5, pace: 700 },
  instant: { stretch: 0, pace: 0 },
};

export const speedName = () => recall("speed", "normal");
export const speed = () => SPEEDS[speedName()] ?? SPEEDS.normal;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<() => void>} */
const waits = new Set();
let haste = 1;

/** @param {number} ms */
const scaled = (ms) => (document.hidden ? 0 : ms * speed().stretch * haste);

/** False while events go by at once: at the instant speed, after a skip, or in a hidden tab. */
export const watching = () => scaled(1) > 0;
export const moving = () => watching() && !reduced.matches;

/** Shortens what is shown while the page is behind the game; 1 is the usual speed. @param {number} factor */
export function hurry(factor) {
  haste = factor === 1 ? 1 : Math.min(haste, factor);
}

/** Ends every wait at once, and allows no more until `hurry(1)`. */
export function skip() {
  haste = 0;
  for (const finish of waits) finish();
}

/** @param {number} ms @returns {Promise<void>} */
export function linger(ms) {
  if (!scaled(ms)) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      waits.delete(finish);
      resolve();
    };
    waits.add(finish);
    setTimeout(finish, scaled(ms));
  });
}

/** Elements rest where their styles put them, so leaving an animation out loses nothing.
 * @param {Element} element @param {Keyframe[]} frames @param {number} ms @param {string} [easing] */
export async function animate(element, frames, ms, easing = "ease-out") {
  if (!moving()) return;
  const animation = element.animate(frames, { duration: scaled(ms), easing, fill: "forwards" });
  await linger(ms);
  animation.cancel();
}
