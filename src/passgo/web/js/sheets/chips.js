// A look at your own chips. They are fetched when asked for, and leave the page with the sheet.

import { button, h, refill } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { signed, sum } from "../lib/words.js";
import { chipFace } from "../table/cards.js";

/** @param {Table} table @param {number} seat */
async function handOf(table, seat) {
  /** @type {State} */
  const { view } = await table.session.ask(`?seat=${seat}`);
  const { chips } = view.players[seat];
  const values = Array.isArray(chips) ? chips : [];
  if (!values.length) return h("p", {}, `${table.nameOf(seat)} has no chips yet. Visits earn them.`);
  const faces = values.map((value, index) => chipFace(signed(value), value, index));
  const total = h("p", {}, `${table.nameOf(seat)}'s chips are worth `, h("b", {}, sum(values)), " Experience.");
  return [h("div", { class: "chips" }, faces), total];
}

/** @param {Table} table */
export function openChips(table) {
  const seats = table.mySeats;
  const hand = h("div", { class: "stack", "aria-live": "polite" });
  /** @param {number} seat */
  const show = (seat) => handOf(table, seat).then((content) => refill(hand, content), toast);
  if (seats.length === 1) show(seats[0]);
  else {
    const holders = seats.map((seat) => button([table.faceOf(seat), `I am ${table.nameOf(seat)}`], () => show(seat)));
    hand.append(h("p", {}, "Chips are secret. Everyone else, look away!"), ...holders);
  }
  openSheet("Your chips", hand);
}
