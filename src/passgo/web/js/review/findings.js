// What a review found, in points of win chance. A tap on a finding shows its board.

import { mark } from "../art/art.js";
import { h } from "../lib/dom.js";
import { counted, signed } from "../lib/words.js";

/** @typedef {import("./chart.js").ChanceChart} ChanceChart */

const MISTAKES_EACH = 3;

/** @param {number} change */
const points = (change) => Math.round(100 * change);

/** @param {number} change */
const shift = (change) => (points(change) ? signed(points(change)) : "0");

/** @param {GameScreen} screen @param {number} seat */
const who = (screen, seat) => [mark(seat), h("b", { class: "clip" }, screen.nameOf(seat))];

/** The chosen one is told in full. @param {Child} heading @param {Child} story @param {() => void} show */
function finding(heading, story, show) {
  const top = h("span", { class: "heading" }, heading);
  const element = h("button", { type: "button", class: "finding", "aria-current": "false" }, top, story);
  element.addEventListener("click", () => {
    for (const each of element.parentElement?.querySelectorAll(".finding") ?? []) {
      each.setAttribute("aria-current", String(each === element));
    }
    show();
  });
  return element;
}

/** @param {GameScreen} screen @param {Review} review @param {ChanceChart} chart */
export function swings(screen, { moments }, chart) {
  const items = moments.map(({ turn, version, seat, swing, story }, index) => {
    const size = h("strong", {}, `${shift(swing)} points`);
    const heading = [h("span", { class: "pin" }, index + 1), h("span", {}, `Turn ${turn}`), who(screen, seat), size];
    return finding(heading, h("span", { class: "account" }, story), () => chart.goTo(version));
  });
  return h("div", { class: "findings" }, items.length ? items : h("p", {}, "No one turn swung this game."));
}

/** @param {GameScreen} screen @param {Review} review */
export function diceAndDecisions(screen, { luck, method }) {
  const parts = luck.map(({ dice, own_choices, others_choices }) => [dice, own_choices, others_choices]);
  const widest = Math.max(0.01, ...parts.flat().map(Math.abs));
  /** @param {number} change */
  const cell = (change) => h("td", { vars: { share: change / widest } }, shift(change));
  const rows = parts.map((changes, seat) =>
    h("tr", { "data-seat": seat }, h("th", { scope: "row" }, h("span", {}, who(screen, seat))), changes.map(cell)),
  );
  const headings = ["Player", "Dice and cards", "Own choices", "Others' choices"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h(
    "div",
    { class: "findings" },
    h("table", { class: "luck" }, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    h("p", { class: "quiet" }, `Points of win chance gained or lost over the game. ${method}`),
  );
}

/** @param {GameScreen} screen @param {Review} review @param {ChanceChart} chart */
export function costliestChoices(screen, { mistakes, luck }, chart) {
  /** @param {Review["mistakes"][0]} mistake */
  const item = ({ seat, turn, version, cost, question, played_label, better_label }) =>
    finding(
      [h("span", {}, `Turn ${turn}`), who(screen, seat), h("strong", {}, `${shift(-cost)} points`)],
      [
        h("span", {}, question),
        h("span", {}, h("b", {}, "Chose: "), played_label),
        h("span", { class: "better" }, h("b", {}, "Better: "), better_label),
      ],
      () => chart.goTo(version, `${screen.nameOf(seat)} to choose, turn ${turn}`),
    );
  const seats = [...luck.keys()].sort((a, b) => Number(screen.isMine(b)) - Number(screen.isMine(a)));
  const lists = seats.map((seat) => {
    const own = mistakes.filter((mistake) => mistake.seat === seat);
    const tally = own.length ? counted(own.length, "mistake") : "no mistakes";
    return [
      h("p", { class: "heading" }, who(screen, seat), h("span", {}, `made ${tally}`)),
      own.slice(0, MISTAKES_EACH).map(item),
    ];
  });
  const method = "A mistake cost five points of win chance or more, going by what the player could see.";
  return h("div", { class: "findings" }, lists, h("p", { class: "quiet" }, method));
}
