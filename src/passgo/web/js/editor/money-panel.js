// The figures that belong to no space, and the sign for money.

import { h } from "../lib/dom.js";
import { figureFields, labelled, textInput } from "./fields.js";

/** @param {Editor} editor @returns {Panel} */
export function moneyPanel(editor) {
  const { content, form } = editor;
  /** @param {FigureField} field */
  const fieldFor = (field) => {
    const { table, key, label } = field;
    return figureFields(field, [table, key], content[table]?.[key], (value) =>
      editor.type(label.toLowerCase(), () => {
        content[table] = { ...content[table], [key]: value };
      }),
    );
  };
  const setSign = (/** @type {string} */ symbol) =>
    editor.type("the sign for money", () => Object.assign(content.money, { symbol }));
  const sign = textInput("Sign for money", content.money.symbol, setSign, {
    placeholder: "None",
    autocapitalize: "off",
  });
  const fields = [form.money.map(fieldFor), labelled(["money", "symbol"], "Sign for money", sign)];
  return {
    title: "Money",
    body: [h("p", { class: "quiet" }, "These are in your rulebook."), h("div", { class: "figures wide" }, fields)],
  };
}
