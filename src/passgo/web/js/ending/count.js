// The count of Experience: Destinations, then the chips turned over one by one.

import { colourOf } from "../art/spaces.js";
import { h } from "../lib/dom.js";
import { linger, moving } from "../lib/motion.js";
import { signed, sum } from "../lib/words.js";
import { chipFace } from "../table/cards.js";

// The same as each chip's delay in cards.css.
const TURN_OVER = 140;

/** @param {HTMLElement} total @param {number} start @param {number[]} chips */
async function countUp(total, start, chips) {
  for (let turned = moving() ? 0 : chips.length; turned <= chips.length; turned++) {
    total.textContent = String(start + sum(chips.slice(0, turned)));
    await linger(TURN_OVER);
  }
}

/** @param {Pick<GameScreen, "edition" | "nameOf" | "faceOf">} screen @param {Ending} ending */
export function experienceCount(screen, { experience, standings }) {
  if (!experience) return null;
  const rows = standings.map(({ seat, won, notes }) => {
    const { destinations } = experience[seat];
    const chips = experience[seat].chips.toSorted((a, b) => a - b);
    const places = destinations.map(({ space, points }) => {
      const place = screen.edition.spaces[space];
      return h("span", { class: "points", title: place.name, vars: { colour: colourOf(place) } }, points);
    });
    const fromPlaces = sum(destinations.map(({ points }) => points));
    const total = h("b", { class: "total" });
    countUp(total, fromPlaces, chips);
    const faces = chips.map((value, index) => chipFace(signed(value), value, index));
    const split = h("small", {}, `${fromPlaces} from places, ${sum(chips)} from chips`);
    const who = h("p", {}, h("strong", { class: "clip" }, screen.nameOf(seat)), split);
    const remarks = notes.map((note) => h("p", { class: "note" }, note));
    const details = h("div", {}, who, h("div", { class: "chips" }, places, faces), remarks);
    return h("li", { class: won ? "won" : "" }, screen.faceOf(seat), details, total);
  });
  return h("ol", { class: "count" }, rows);
}
