// Choosing house rules. The server says which there are, and reads the amounts as they are typed.

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/** @typedef {Record<string, string | boolean>} Chosen */

/** @param {string} label @param {string} explanation @param {HTMLElement} input */
export const option = (label, explanation, input) =>
  h("label", { class: "switch option" }, h("span", {}, label, h("small", {}, explanation)), input);

/** @param {Pick<Edition, "money">} edition @param {HouseRule} rule @param {Chosen} chosen @param {() => void} changed */
function field(edition, { key, kind, label, explanation, default: usual }, chosen, changed) {
  const placeholder =
    kind === "amount" ? edition.money.before + usual.toLocaleString("en-GB") + edition.money.after : "None";
  const typed = { value: chosen[key], placeholder, maxlength: 20, inputmode: "numeric", autocomplete: "off" };
  const input = h("input", {
    ...(kind === "switch" ? { type: "checkbox", checked: key in chosen } : typed),
    name: key,
  });
  input.addEventListener("input", () => {
    chosen[key] = kind === "switch" ? input.checked : input.value.trim();
    if (!chosen[key]) delete chosen[key];
    changed();
  });
  return option(label, explanation, input);
}

/** @param {import("./setup.js").Setup} setup */
export function houseRules(setup) {
  const { edition, plan } = setup;
  plan.options.rules ??= {};
  const chosen = /** @type {Chosen} */ (plan.options.rules);
  const tally = h("small");
  const count = () => {
    const { length } = Object.keys(chosen);
    tally.textContent = length ? counted(length, "change") : "None";
  };
  count();
  const fields = edition.house_rules.map((rule) => field(edition, rule, chosen, count));
  const summary = h("summary", {}, "House rules", tally);
  const details = h("details", { class: "house-rules", open: setup.unfolded }, summary, fields);
  details.addEventListener("toggle", () => Object.assign(setup, { unfolded: details.open }));
  return details;
}
