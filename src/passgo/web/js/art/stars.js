// A mover's rank.

import { h } from "../lib/dom.js";
import { sign } from "./art.js";

/** @param {number} level */
export function stars(level) {
  const count = 2 * level - 1;
  const row = Array.from({ length: count }, () => sign("star"));
  return h("span", { class: "stars", role: "img", "aria-label": `${count}-star mover` }, row);
}
