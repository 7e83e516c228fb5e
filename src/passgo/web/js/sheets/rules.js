// The rules on one screen, and how this table was set.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";

/** @param {string} topic @param {string} rule */
const entry = (topic, rule) => h("li", {}, h("b", {}, topic), " ", rule);

/** The house rules in force and, among friends, whether there are hints. @param {Edition} edition @param {State} state */
export function tableRules({ in_force }, { online, hints }) {
  const lines = in_force.map(({ label, explanation }) => entry(label, explanation));
  if (online)
    lines.push(
      hints
        ? entry("Hints", "Anyone may ask for the best move.")
        : entry("No hints", "Nobody can ask for the best move."),
    );
  return lines.length > 0 && h("ul", { class: "rules" }, lines);
}

/** @param {GameScreen} screen */
export function openRules({ edition, state }) {
  const lines = edition.topics.map(({ topic, rule }) => entry(topic, rule));
  const ours = tableRules(edition, state);
  const first = ours && [h("h3", {}, "At this table"), ours, h("h3", {}, "The game")];
  openSheet("How to play", [first, h("ul", { class: "rules" }, lines)], { kind: "wide" });
}
