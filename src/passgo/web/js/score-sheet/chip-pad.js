// Entering one player's chips: a tap for each, and a tap on a wrong one takes it back.

import { button, h, refill } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";
import { counted, signed, sum } from "../lib/words.js";
import { chipFace } from "../table/cards.js";

/** Each value that the box has or a player holds, gains first. @param {Edition} edition @param {number[][]} hands */
export const valuesOf = ({ figures }, hands) =>
  [...new Set([...(figures.chips ?? []), ...hands.flat()])].sort(
    (a, b) => Number(a < 0) - Number(b < 0) || Math.abs(a) - Math.abs(b),
  );

/** @param {number[]} chips */
export const chipsInWords = (chips) =>
  chips.length === 0 ? "no chips" : `${counted(chips.length, "chip")} worth ${String(sum(chips)).replace("-", "−")}`;

/** A hand that was stored, or else an empty one. @param {unknown} stored @returns {number[]} */
export const handFrom = (stored) => (Array.isArray(stored) ? stored.filter(Number.isInteger) : []);

/** For a value that is not on the pad. A number pad has no minus, so each sign has a button.
 * @param {(value: number) => void} add */
function otherValue(add) {
  const box = h("input", { inputmode: "numeric", maxlength: 3, autocomplete: "off", "aria-label": "Its value" });
  const press = (/** @type {number} */ sign) => () => {
    const digits = box.value.normalize("NFKC").match(/^\s*[+−-]?(\d+)\s*$/)?.[1];
    if (digits) add(sign * Number(digits) || 0);
    else box.focus();
  };
  const row = h("div", { class: "row" }, box, button("Add as +", press(1)), button("Add as −", press(-1)));
  return h("details", {}, h("summary", {}, "A chip with another value"), row);
}

/** @param {number[]} values @param {number[]} chips which it changes in place @param {() => void} changed */
export function chipPad(values, chips, changed) {
  const keys = h("div", { class: "chip-keys", role: "group", "aria-label": "Add a chip" });
  const hand = h("div", { class: "chip-hand", role: "group", "aria-label": "Chips entered" });
  const shown = new Set(values);
  /** @param {number} value */
  const add = (value) => {
    chips.push(value);
    if (!shown.has(value)) drawKeys(shown.add(value));
    drawHand();
    changed();
  };
  /** @param {number} value @param {string} verb @param {(click: MouseEvent) => unknown} press @param {string} key */
  const chip = (value, verb, press, key) =>
    button(chipFace(signed(value), value), press, {
      class: "bare",
      "aria-label": `${verb} ${signed(value)}`,
      "data-key": key,
    });
  /** @param {Set<number>} all */
  function drawKeys(all) {
    refill(
      keys,
      [...all].map((value) => chip(value, "Add", () => add(value), String(value))),
    );
  }
  function drawHand() {
    const entered = chips.map((value, index) => {
      const remove = (/** @type {MouseEvent} */ click) => {
        if (isEcho(click)) return;
        chips.splice(index, 1);
        drawHand();
        changed();
      };
      return chip(value, "Take back", remove, String(index));
    });
    const hint = chips.length ? "Tap one to take it back." : "Tap a value above for each chip.";
    refill(hand, entered, h("p", { class: "quiet" }, hint));
  }
  drawKeys(shown);
  drawHand();
  return h("div", { class: "chip-pad" }, keys, hand, otherValue(add));
}
