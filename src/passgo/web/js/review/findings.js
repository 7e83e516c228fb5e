// What a review found, in points of win chance. A tap on a finding shows its board.

import { mark } from "../art/art.js";
import { h } from "../lib/dom.js";
import { counted, signed } from "../lib/words.js";
import { tryAgainButton } from "../puzzles/mistakes.js";

/** @typedef {import("./chart.js").ChanceChart} ChanceChart */

const MISTAKES_EACH = 3;

/** @param {number} points */
const shift = (points) => (points ? signed(points) : "0");

/** @param {number} change in win chance */
function size(change) {
  const points = Math.round(100 * Math.abs(change));
  return h("strong", {}, points ? `${change < 0 ? "−" : "+"}${counted(points, "point")}` : "under 1 point");
}

/** This device's players come first. @param {GameScreen} screen @param {Review} review */
const seatsOf = (screen, { start }) =>
  [...start.keys()].sort((a, b) => Number(screen.isMine(b)) - Number(screen.isMine(a)));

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
export function swings(screen, { moments, baseline }, chart) {
  const items = moments.map(({ turn, version, seat, swing, story }, index) => {
    const heading = [
      h("span", { class: "pin" }, index + 1),
      h("span", {}, `Turn ${turn}`),
      who(screen, seat),
      size(swing),
    ];
    return finding(heading, h("span", { class: "account" }, story), () => chart.goTo(version));
  });
  const told = items.length ? items : h("p", {}, "No one turn swung this game.");
  return h("div", { class: "findings" }, told, h("p", { class: "quiet" }, baseline));
}

/** Each player's way from their first chance to their last, as a sum and in words.
 * @param {GameScreen} screen @param {Review} review */
export function luckAndSkill(screen, review) {
  const { ledger, luck_note, baseline, method } = review;
  /** @type {["dice" | "own_choices" | "others_choices" | "off_record", string][]} */
  const parts = [
    ["dice", "Luck"],
    ["own_choices", "Own choices"],
    ["others_choices", "Others' slips"],
  ];
  if (ledger.some((row) => row.off_record)) parts.push(["off_record", "At the table"]);
  const widest = Math.max(1, ...ledger.flatMap((row) => parts.map(([part]) => Math.abs(row[part]))));
  /** @param {string} label @param {string} figure @param {{ class?: string, vars?: { share: number } }} [bar] */
  const term = (label, figure, bar = {}) => h("div", {}, h("dt", {}, label), h("dd", bar, figure));
  const accounts = seatsOf(screen, review).map((seat) => {
    const row = ledger[seat];
    const changes = parts.map(([part, label]) =>
      term(label, shift(row[part]), { class: "change", vars: { share: row[part] / widest } }),
    );
    return h(
      "div",
      { class: "luck", "data-seat": seat },
      h("p", { class: "heading" }, who(screen, seat)),
      h("dl", {}, term("Start", `${row.start}%`), changes, term("End", `${row.end}%`)),
      h("p", {}, row.text),
    );
  });
  return h("div", { class: "findings" }, accounts, h("p", { class: "quiet" }, `${luck_note} ${baseline} ${method}`));
}

/** @param {GameScreen} screen @param {Review} review @param {ChanceChart} chart */
export function costliestChoices(screen, review, chart) {
  /** @param {Review["mistakes"][0]} mistake */
  const item = ({ seat, turn, version, cost, question, played_label, better_label, reason, on_chart }) =>
    finding(
      [h("span", {}, `Turn ${turn}`), who(screen, seat), size(-cost)],
      [
        h("span", {}, question),
        h("span", {}, h("b", {}, "Chose: "), played_label),
        h("span", { class: "better" }, h("b", {}, "Better: "), better_label),
        h("span", { class: "account" }, `${reason} ${on_chart}`),
      ],
      () => chart.goTo(version, `${screen.nameOf(seat)} to choose, turn ${turn}`),
    );
  const lists = seatsOf(screen, review).map((seat) => {
    const own = review.mistakes.filter((mistake) => mistake.seat === seat);
    const { made } = review.choices[seat];
    const tally = `${own.length ? counted(own.length, "big mistake") : "no big mistake"} in ${counted(made, "choice")}`;
    return [
      h("p", { class: "heading" }, who(screen, seat), h("span", {}, made ? `made ${tally}` : "had no choice to judge")),
      tryAgainButton(screen, own),
      own.slice(0, MISTAKES_EACH).map(item),
    ];
  });
  const method =
    "A big mistake cost five points of win chance or more, going by what the player could see." +
    " Smaller slips are added up under Habits.";
  return h("div", { class: "findings" }, lists, h("p", { class: "quiet" }, method));
}

/** @param {GameScreen} screen @param {Review} review @param {ChanceChart} chart */
export function costliestHabits(screen, review, chart) {
  /** @param {Review["habits"][0]} habit */
  const item = ({ seat, title, cost, text, turn, version, reason }) =>
    finding(
      [h("b", { class: "clip" }, title), size(-cost)],
      [h("span", {}, text), h("span", { class: "account" }, `It cost most in turn ${turn}. ${reason ?? ""}`)],
      () => chart.goTo(version, `${screen.nameOf(seat)} to choose, turn ${turn}`),
    );
  const lists = seatsOf(screen, review).map((seat) => {
    const own = review.habits.filter((habit) => habit.seat === seat);
    const tally = own.length ? counted(own.length, "bad habit") : "no bad habit";
    return [h("p", { class: "heading" }, who(screen, seat), h("span", {}, `showed ${tally}`)), own.map(item)];
  });
  const method =
    "A habit is one kind of choice that was made again and again, where the steady bot's would have done better." +
    " An unplayed card shares its cost with the ride or building that it was for.";
  return h("div", { class: "findings" }, lists, h("p", { class: "quiet" }, method));
}
