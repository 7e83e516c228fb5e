// A look at your own chips. They are fetched when asked for, and leave the page with the sheet.

import { button, h, refill } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { sum } from "../lib/words.js";
import { chipFaces } from "../table/cards.js";

/** @param {Table} table @param {number} seat @param {View} view */
function handIn(table, seat, view) {
  const { chips } = view.players[seat];
  const values = Array.isArray(chips) ? chips : [];
  if (!values.length) return h("p", {}, `${table.nameOf(seat)} has no chips yet. Visits earn them.`);
  const total = h("p", {}, `${table.nameOf(seat)}'s chips are worth `, h("b", {}, sum(values)), " Experience.");
  return [chipFaces(values), total];
}

/** @param {Table} table @param {number} seat */
async function handOf(table, seat) {
  /** @type {State} */
  const { view } = await table.session.ask(`?seat=${seat}`);
  return handIn(table, seat, view);
}

/** @param {Table} table */
export function openChips(table) {
  const { view } = table.state;
  if (view.rules?.chips_face_up) {
    const hands = view.players.map((_, seat) => handIn(table, seat, view));
    openSheet("Everyone's chips", hands);
    return;
  }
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
