// What an offer on the table and a deal being built both show.

import { art } from "../art/art.js";
import { h } from "../lib/dom.js";
import { money } from "../lib/words.js";

/** @param {Edition} edition @param {number} cash */
export const cashSlip = (edition, cash) => cash > 0 && h("span", { class: "slip" }, art("coin"), money(edition, cash));

/** @param {string[]} warnings */
export const warningNotes = (warnings) => warnings.map((warning) => h("p", { class: "warning" }, warning));

/** @param {GameScreen} screen @param {Transfer} transfer */
export function sideHeading(screen, { giver, taker }) {
  const name = (/** @type {number} */ seat) => h("b", {}, screen.nameOf(seat));
  return h("p", { class: "parties" }, screen.faceOf(giver), h("span", {}, name(giver), " gives ", name(taker)));
}
