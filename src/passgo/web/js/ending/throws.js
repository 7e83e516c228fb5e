// Each player's throws against the spread that fair dice give, and the check of the server's key.

import { mark } from "../art/art.js";
import { diceVerdict } from "../friends/fairness.js";
import { h } from "../lib/dom.js";
import { counted, sum } from "../lib/words.js";

/** @param {GameScreen} screen */
function proof({ session }) {
  const verdict = diceVerdict(session);
  if (!verdict) return null;
  const more = [" To check every die, download the game and run ", h("code", {}, "passgo verify"), " on it."];
  return h("p", { class: verdict.sound ? "proof" : "proof warning" }, verdict.words, more);
}

/** @param {GameScreen} screen @param {Ending} ending */
export function throwsChart(screen, { throws }) {
  const tallest = Math.max(1, ...throws.flatMap(({ counts, expected }) => [...counts, ...expected]));
  const figures = throws.map(({ counts, expected }, seat) => {
    const bars = counts.map((count, index) =>
      h("span", { vars: { thrown: count / tallest, expected: expected[index] / tallest } }, h("small", {}, index + 2)),
    );
    const label = counts.map((count, index) => `${index + 2}: ${count}`).join(", ");
    const name = h("b", { class: "clip" }, screen.nameOf(seat));
    return h(
      "figure",
      { "data-seat": seat },
      h("figcaption", {}, mark(seat), name, counted(sum(counts), "throw")),
      h("div", { class: "bars", role: "img", "aria-label": `Times each total was thrown. ${label}` }, bars),
    );
  });
  const key = h("p", { class: "quiet" }, "Bars are the totals thrown; lines are what fair dice give on average.");
  return h("div", { class: "stack" }, h("div", { class: "throws" }, figures), key, proof(screen));
}
