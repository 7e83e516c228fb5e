// A look at your own chips. They are fetched when asked for, and leave the page with the sheet.

import { button, h, refill } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { sum } from "../lib/words.js";
import { chipFaces } from "../table/cards.js";

/** @param {GameScreen} screen @param {number} seat @param {View} view */
function handIn(screen, seat, view) {
  const { chips } = view.players[seat];
  const values = Array.isArray(chips) ? chips : [];
  if (!values.length) return h("p", {}, `${screen.nameOf(seat)} has no chips yet. Visits earn them.`);
  const total = h("p", {}, `${screen.nameOf(seat)}'s chips are worth `, h("b", {}, sum(values)), " Experience.");
  return [chipFaces(values), total];
}

/** @param {GameScreen} screen @param {number} seat */
async function handOf(screen, seat) {
  /** @type {State} */
  const { view } = await screen.session.ask(`?seat=${seat}`);
  return handIn(screen, seat, view);
}

/** @param {GameScreen} screen */
export function openChips(screen) {
  const { view } = screen.state;
  if (view.rules?.chips_face_up) {
    const hands = view.players.map((_, seat) => handIn(screen, seat, view));
    openSheet("Everyone's chips", hands);
    return;
  }
  const seats = screen.mySeats;
  const hand = h("div", { class: "stack", "aria-live": "polite" });
  /** @param {number} seat */
  const show = (seat) => handOf(screen, seat).then((content) => refill(hand, content), toast);
  if (seats.length === 1) show(seats[0]);
  else {
    const holders = seats.map((seat) => button([screen.faceOf(seat), `I am ${screen.nameOf(seat)}`], () => show(seat)));
    hand.append(h("p", {}, "Chips are secret. Everyone else, look away!"), ...holders);
  }
  openSheet("Your chips", hand);
}
