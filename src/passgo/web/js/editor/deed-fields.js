// The fields for the figures on a property's deed. They know nothing of the screen that they are on.
//
//   deedFields(form.deed, { price: 15, visit: 5 }, (field, value) => ...)

import { h } from "../lib/dom.js";
import { figureFields } from "./fields.js";

/**
 * A value is a number, or the text that was typed if that is not plain digits. `showFindings` puts problems beside it.
 * @param {FigureField[]} fields from the game's form @param {Entry} values by each field's key
 * @param {(field: FigureField, value: Figure | Figure[]) => void} onchange
 * @param {FieldPath} [path] of the deed, for its problems
 */
export function deedFields(fields, values, onchange, path = []) {
  const boxes = fields.map((field) =>
    figureFields(field, [...path, field.key], values[field.key], (value) => onchange(field, value)),
  );
  const largest = Math.max(0, ...fields.flatMap(({ key }) => values[key]).filter(Number.isInteger));
  return h("div", { class: "figures", vars: { letters: largest.toLocaleString("en-GB").length } }, boxes);
}
