// How many chips there are of each value, with their total in view.

import { button, h } from "../lib/dom.js";
import { counted, signed, sum } from "../lib/words.js";
import { chipFace } from "../table/cards.js";
import { checked, stepper } from "./fields.js";

/** As an edition file writes it. @param {number} value */
const keyOf = (value) => (value < 0 ? String(value) : `+${value}`);

/** Gains from the least, and then losses. @param {string} one @param {string} other */
const asSorted = (one, other) =>
  Number(Number(one) < 0) - Number(Number(other) < 0) || Math.abs(Number(one)) - Math.abs(Number(other));

/** @param {Editor} editor @param {string} key */
function chipRow(editor, key) {
  const { chips } = editor.content;
  const face = signed(Number(key));
  const label = `Chips of ${face}`;
  const count = stepper(label, chips[key], (value) =>
    editor.type(`the chips of ${face}`, () => Object.assign(chips, { [key]: value })),
  );
  return checked(["chips", key], label, h("div", { class: "chip-count" }, chipFace(face, Number(key)), count));
}

/** Buttons for the nearest values that the box lacks. Each that is added brings the next within reach.
 * @param {Editor} editor */
function otherValues(editor) {
  const { chips } = editor.content;
  const held = Object.keys(chips).map(Number).filter(Number.isInteger);
  const [least, most] = [Math.min(0, ...held) - 1, Math.max(0, ...held) + 1];
  const between = Array.from({ length: 21 }, (_, index) => index - 10).filter((each) => least < each && each < most);
  /** @param {number} value */
  const add = (value) => {
    editor.change(`the chips of ${signed(value)}`, () => Object.assign(chips, { [keyOf(value)]: 1 }));
    const box = editor.body.querySelector(`input[data-key="Chips of ${signed(value)}"]`);
    if (box instanceof HTMLElement) box.focus();
  };
  const offered = [least, ...between, most].filter((value) => !held.includes(value));
  const buttons = offered.map((value) =>
    button(signed(value), () => add(value), { "aria-label": `Add chips of ${signed(value)}` }),
  );
  return h("div", { class: "other-chips" }, h("span", {}, "Another value"), buttons);
}

/** @param {Editor} editor @returns {Panel} */
export function chipsPanel(editor) {
  const { chips } = editor.content;
  const total = h("output", { class: "tally" });
  const rows = Object.keys(chips)
    .sort(asSorted)
    .map((key) => chipRow(editor, key));
  const usual = editor.form.edition.figures.chips?.length;
  return {
    title: ["Chips ", total],
    body: [
      h("p", { class: "quiet" }, `Sort yours by value, and count each pile. A full box has ${usual}.`),
      h("div", { class: "chip-counts" }, rows),
      otherValues(editor),
    ],
    refresh() {
      total.textContent = counted(sum(Object.values(chips).filter(Number.isInteger)), "chip");
    },
  };
}
