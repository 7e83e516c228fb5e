// The review of a finished game: waiting for it, then the board, the chart and the findings side by side.

import { button, h, refill } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { tabbed } from "../lib/tabs.js";
import { messageOf } from "../lib/toast.js";
import { ChanceChart } from "./chart.js";
import { costliestChoices, diceAndDecisions, swings } from "./findings.js";
import { PastBoard } from "./past-board.js";

const POLL = 400;

/** Null if the sheet was closed first; the server goes on, and keeps the result.
 * @param {Table} table @param {HTMLElement} body */
async function awaitReview({ session }, body) {
  const words = h("p", { role: "status" }, "Getting ready…");
  const bar = h("progress", { "aria-label": "Progress of the review" });
  const note = h("p", { class: "quiet" }, "Bots play each position out, many times over, to see who was ahead.");
  refill(body, h("div", { class: "stack awaited" }, words, bar, note));
  while (body.isConnected) {
    /** @type {{ done: number | null, total: number, review: Review | null }} */
    const { done, total, review } = await session.ask("/review", {});
    if (review) return review;
    if (done !== null) {
      Object.assign(bar, { max: total || 1, value: done });
      words.textContent = "Going through the game…";
    }
    await new Promise((wake) => setTimeout(wake, POLL));
  }
  return null;
}

/** @param {Table} table @param {Review} review */
function layOut(table, review) {
  const notice =
    review.notice &&
    h(
      "div",
      { class: "warning" },
      h("p", {}, review.notice),
      button("Read the game", () => table.log.open()),
    );
  const board = new PastBoard(table);
  if (!review.boards[0]) {
    board.show(table.state, "The end", []);
    return [board.element, h("div", { class: "stack" }, notice)];
  }
  const chart = new ChanceChart(table, review, ({ version, title, chances }) =>
    board.show(review.boards[version], title, chances),
  );
  const findings = tabbed([
    { title: "Swings", content: [notice, swings(table, review, chart)] },
    { title: "Luck", content: diceAndDecisions(table, review) },
    { title: "Mistakes", content: costliestChoices(table, review, chart) },
  ]);
  return [board.element, chart.element, findings];
}

/** @param {Table} table */
export function openReview(table) {
  const body = h("div", { class: "review" });
  const load = () =>
    awaitReview(table, body).then(
      (review) => review && refill(body, layOut(table, review)),
      (error) => refill(body, h("div", { class: "stack awaited" }, messageOf(error), button("Try again", load))),
    );
  openSheet("Review", body, { kind: "whole" });
  load();
}
