// The rules on one screen.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";

/** @param {Edition} edition */
export function openRules({ reminder }) {
  const lines = reminder.map((line) => {
    const [, topic, rule] = line.match(/^([^:.]{1,20}): (.*)$/) ?? [];
    return h("li", {}, topic ? [h("b", {}, topic), " ", rule] : line);
  });
  openSheet("How to play", h("ul", { class: "rules" }, lines), { kind: "wide" });
}
