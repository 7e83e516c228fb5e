// The race to the goal: everyone's cash or net worth, turn by turn.

import { mark } from "../art/art.js";
import { h, svg } from "../lib/dom.js";
import { counted, money } from "../lib/words.js";

// Lines differ by more than their colour.
const DASHES = ["none", "9 5", "2 6", "12 5 2 5"];

/** @param {number} seat @param {number[]} downs from the top, in hundredths, evenly across the chart */
export function seatLine(seat, downs) {
  const points = downs.map((down, index) => `${(index / (downs.length - 1 || 1)) * 100},${down}`);
  return svg("polyline", { "data-seat": seat, points: points.join(" "), "stroke-dasharray": DASHES[seat] });
}

/** @param {GameScreen} screen @param {Ending} ending */
export function raceChart(screen, { race, scores, standings }) {
  if (!race) return null;
  const { edition } = screen;
  const goal = edition.figures.goal ?? 1;
  const turns = [...(race.length ? race : [scores]), scores];
  const top = turns.reduce((most, cash) => Math.max(most, ...cash), goal) * 1.04;
  const down = (/** @type {number} */ cash) => 100 - (cash / top) * 100;
  const lines = scores.map((_, seat) =>
    seatLine(
      seat,
      turns.map((cash) => down(cash[seat])),
    ),
  );
  const levels = [0, goal / 2, goal].map((cash) =>
    h("span", { class: "level", vars: { down: down(cash) } }, money(edition, cash)),
  );
  const runners = scores.map((cash, seat) =>
    h("span", { class: "runner", vars: { down: down(cash) } }, screen.faceOf(seat)),
  );
  const plot = svg("svg", { class: "lines", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, lines);
  const results = standings.map(({ seat, score }) =>
    h("li", {}, mark(seat), h("span", { class: "clip" }, screen.nameOf(seat)), h("b", {}, score)),
  );
  const byWorth = Boolean(screen.state.view.net_worth);
  const label = `Everyone's ${byWorth ? "net worth" : "cash"} over ${counted(race.length - 1, "turn")}`;
  const chart = h("div", { class: "chart", role: "img", "aria-label": label }, levels, plot, runners);
  const key = byWorth && h("p", { class: "quiet" }, "By net worth: cash, properties and buildings, less mortgages.");
  return h("div", { class: "stack" }, chart, h("ol", { class: "standings" }, results), key);
}
