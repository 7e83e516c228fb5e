// The end of a game on a real board: each player enters their chips, and then all are counted together.

import { mainButton } from "../correcting/asking.js";
import { pills, seatLabel } from "../correcting/controls.js";
import { deedSheet } from "../correcting/figures.js";
import { findUnsent, keepUnsent } from "../correcting/unsent.js";
import { button, h, redraw, refill } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { counted, sum } from "../lib/words.js";
import { chipPad, chipsInWords, handFrom, valuesOf } from "./chip-pad.js";

/** @typedef {import("../correcting/asking.js").Asking} Asking */

/** Says how the chips that were entered compare with those that the game handed out.
 * @param {number} entered @param {number} held */
function comparison(entered, held) {
  if (entered === held) return held ? "That is all of them." : "";
  return entered < held ? `${counted(held - entered, "chip")} to go.` : `We had ${held}, and will go by yours.`;
}

/** What the player's places score may be our stand-in, and this is the last chance to say so.
 * @param {Asking} asking @param {number} seat */
function deedsOf(asking, seat) {
  const { owns } = asking.session.latest.view.players[seat];
  const buttons = owns.map((number) => {
    const { name, experience, pair } = /** @type {Entry} */ (asking.form.figures.board[number]);
    const correct = () => deedSheet(asking, number, () => asking.refresh().then(() => countSheet(asking), toast));
    return button(`${name}: ${experience}, or ${pair} in a pair`, correct);
  });
  const summary = h("summary", {}, "A deed scores otherwise");
  return buttons.length > 0 && h("details", {}, summary, h("div", { class: "stack" }, buttons));
}

/** @param {Asking} asking */
export function countSheet(asking) {
  const { form, seats, session, edition } = asking;
  const known = form.hands;
  if (!known.length) return toast("The chips are counted once play has stopped.");
  // What was entered stays even after the count, so that a take-back for one slip does not mean entering it all again.
  const unsent = findUnsent("counts", session.id);
  const hands = known.map(({ chips }, seat) => (unsent ? handFrom(unsent[seat]) : [...(chips ?? [])]));
  const waiting = new Set([...known.keys()].filter((seat) => hands[seat].length !== known[seat].held));
  let seat = [...waiting][0] ?? 0;
  const [body, total, action] = [h("div", { class: "stack" }), h("p", { class: "running", role: "status" }), h("div")];

  const nextSeat = () => [...waiting].find((other) => other !== seat);
  /** @param {number} other */
  const turnTo = (other) => {
    seat = other;
    draw();
  };
  const goOn = () => {
    const next = nextSeat();
    waiting.delete(seat);
    if (next === undefined) asking.send("/chips", { hands });
    else turnTo(next);
  };
  function drawFoot() {
    const [chips, { held, other_score }, next] = [hands[seat], known[seat], nextSeat()];
    const parts = [`${other_score} from places, and ${chipsInWords(chips)}.`, h("br"), comparison(chips.length, held)];
    refill(total, h("span", {}, parts), h("b", { class: "total" }, other_score + sum(chips)));
    const step = next === undefined ? "Count up" : `Next: ${seats[next].name}`;
    const label = chips.length < held ? `No more chips. ${step}` : step;
    redraw(action, label, () => mainButton(label, goOn));
  }
  function draw() {
    const tabs = seats.map((_, each) => ({ value: String(each), label: seatLabel(asking, each) }));
    const changed = () => {
      keepUnsent("counts", session.id, hands);
      drawFoot();
    };
    refill(
      body,
      pills("Whose chips", tabs, String(seat), (other) => turnTo(Number(other))),
      chipPad(valuesOf(edition, hands), hands[seat], changed),
      deedsOf(asking, seat),
    );
    drawFoot();
  }
  draw();
  asking.open("Count the chips", body, [total, action], "tall");
}
