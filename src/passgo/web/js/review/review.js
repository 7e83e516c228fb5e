// The review of a finished game: waiting for it, then the board, the chart and the findings side by side.

import { button, h, refill } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { tabbed } from "../lib/tabs.js";
import { messageOf } from "../lib/toast.js";
import { learnFrom } from "../puzzles/mistakes.js";
import { ChanceChart } from "./chart.js";
import { costliestChoices, costliestHabits, luckAndSkill, swings } from "./findings.js";
import { PastBoard } from "./past-board.js";

const POLL = 400;

/** Null if the sheet was closed first; the server goes on, and keeps the result.
 * @param {GameScreen} screen @param {HTMLElement} body */
async function awaitReview(screen, body) {
  const words = h("p", { role: "status" }, "Getting ready…");
  const bar = h("progress", { "aria-label": "Progress of the review" });
  const note = h("p", { class: "quiet" }, "Bots play each position out, many times over, to see who was ahead.");
  refill(body, h("div", { class: "stack awaited" }, words, bar, note));
  while (body.isConnected) {
    /** @type {{ done: number | null, total: number, review: Review | null }} */
    const { done, total, review } = await screen.session.ask("/review", {});
    if (review) {
      learnFrom(screen, review);
      return review;
    }
    if (done !== null) {
      Object.assign(bar, { max: total || 1, value: done });
      words.textContent = "Going through the game…";
    }
    await new Promise((wake) => setTimeout(wake, POLL));
  }
  return null;
}

/** @param {GameScreen} screen @param {Review} review */
function layOut(screen, review) {
  const notice =
    review.notice &&
    h(
      "div",
      { class: "warning" },
      h("p", {}, review.notice),
      button("Read the game", () => screen.log.open()),
    );
  const board = new PastBoard(screen.edition, screen.state.seats);
  if (!review.boards[0]) {
    board.show(screen.state, "The end", []);
    return [board.element, h("div", { class: "stack" }, notice)];
  }
  const chart = new ChanceChart(screen, review, ({ version, title, chances }) =>
    board.show(review.boards[version], title, chances),
  );
  const findings = tabbed([
    { title: "Swings", content: [notice, swings(screen, review, chart)] },
    { title: "Luck", content: luckAndSkill(screen, review) },
    { title: "Mistakes", content: costliestChoices(screen, review, chart) },
    { title: "Habits", content: costliestHabits(screen, review, chart) },
  ]);
  return [board.element, chart.element, findings];
}

/** @param {GameScreen} screen */
export function openReview(screen) {
  const body = h("div", { class: "review" });
  const load = () =>
    awaitReview(screen, body).then(
      (review) => review && refill(body, layOut(screen, review)),
      (error) => refill(body, h("div", { class: "stack awaited" }, messageOf(error), button("Try again", load))),
    );
  openSheet("Review", body, { kind: "whole" });
  load();
}
