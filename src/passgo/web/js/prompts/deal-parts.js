// What an offer on the table and a deal being built both show.

import { h } from "../lib/dom.js";

/** @param {string[]} warnings */
export const warningNotes = (warnings) => warnings.map((warning) => h("p", { class: "warning" }, warning));

/** @param {GameScreen} screen @param {Transfer} transfer */
export function sideHeading(screen, { giver, taker }) {
  const name = (/** @type {number} */ seat) => h("b", { class: "clip" }, screen.nameOf(seat));
  return h("p", { class: "parties" }, screen.faceOf(giver), name(giver), " gives ", name(taker));
}
