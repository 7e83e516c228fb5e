// Playing on with the figures that are printed in the players' own box.

import { deedFields } from "../editor/deed-fields.js";
import { figureFields, labelled, textInput } from "../editor/fields.js";
import { h } from "../lib/dom.js";
import { mainButton } from "./asking.js";
import { keepSwitch } from "./keep.js";

/** @typedef {import("./asking.js").Asking} Asking */

/** @param {Asking} asking @param {string} title @param {Child} fields @param {() => object} request
 * @param {() => unknown} [done] */
function figureSheet(asking, title, fields, request, done) {
  const keeping = keepSwitch(asking);
  const send = async () => {
    const outcome = await asking.send("/figures", request());
    await keeping.after(outcome);
    if (outcome && !document.querySelector("dialog")) done?.();
  };
  asking.open(title, [fields, keeping.element], mainButton("Play on with these", send));
}

/** @param {Asking} asking @param {number} number @param {() => unknown} [done] goes back to where it was opened */
export function deedSheet(asking, number, done) {
  const { deed, figures, just_charged } = asking.form;
  const ours = /** @type {Entry} */ (figures.board[number]);
  const path = ["board", number];
  /** @type {Entry} */
  const entered = {};
  const name = textInput("Name", ours.name, (text) => Object.assign(entered, { name: text }));
  const putRight = h("input", { type: "checkbox", checked: true });
  const fields = [
    h("p", {}, "Enter what your deed says."),
    deedFields(deed, ours, ({ key }, value) => Object.assign(entered, { [key]: value }), path),
    labelled([...path, "name"], "Name", name),
    number in just_charged && h("label", { class: "switch" }, just_charged[number], putRight),
  ];
  const request = () => ({ figures: { board: { [number]: entered } }, put_right: putRight.checked });
  figureSheet(asking, ours.name, fields, request, done);
}

/** The figures that belong to no space. @param {Asking} asking */
export function moneySheet(asking) {
  const { money, figures } = asking.form;
  /** @type {Entry} */
  const entered = {};
  const boxes = money.map((field) => {
    const { table, key } = field;
    const ours = /** @type {Figure | Figure[]} */ (figures[table][key]);
    return figureFields(field, [table, key], ours, (value) => {
      entered[table] = { ...entered[table], [key]: value };
    });
  });
  const words = h("p", {}, "Enter what your rules say. It counts from now on.");
  figureSheet(asking, "Your box's figures", [words, h("div", { class: "figures wide" }, boxes)], () => ({
    figures: entered,
  }));
}
