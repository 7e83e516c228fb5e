// Puzzles, one after another, for as long as the player likes.

import { button, h, page } from "../lib/dom.js";
import { puzzleAddress, shelfAddress } from "../lib/routes.js";
import { closeSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { messageOf } from "../lib/toast.js";
import { ask, Refusal } from "../lib/transport.js";
import { Puzzle } from "./puzzle.js";
import { forgetPuzzle } from "./saved.js";
import { bodyOf, Supply } from "./supply.js";

/** The statuses with which a position itself is refused, so that asking again is of no use. */
const UNREADABLE = [413, 422];

/** @param {Child[]} content */
function showInstead(...content) {
  const home = h("a", { class: "button", href: shelfAddress() }, "All games");
  page().replaceChildren(h("div", { class: "notice" }, content, home));
}

/** @param {Supply} supply @param {AbortSignal} signal */
async function showNext(supply, signal) {
  const next = () => showNext(supply, signal);
  closeSheet();
  showInstead(h("p", { role: "status" }, "Finding a puzzle…"), h("progress", { "aria-label": "Finding a puzzle" }));
  let id = "";
  try {
    const puzzle = await supply.next();
    id = puzzle.id;
    const question = await ask("puzzles/question", { body: bodyOf(puzzle) });
    if (signal.aborted) return;
    new Puzzle(puzzle, question, (answered) => {
      if (!answered) supply.skipped.add(id);
      next();
    }).open();
    supply.lookAhead();
  } catch (error) {
    if (signal.aborted) return;
    const isUnreadable = id && error instanceof Refusal && UNREADABLE.includes(error.status);
    if (isUnreadable) supply.skipped.add(id);
    const forget = () => {
      forgetPuzzle(id);
      next();
    };
    showInstead(
      h("h1", {}, "That puzzle did not open"),
      h("p", {}, messageOf(error)),
      button("Try another", next, { class: "primary" }),
      isUnreadable && button("Remove it", forget),
    );
  }
}

/** @param {string} first the id of a saved puzzle, or "" @param {AbortSignal} signal aborted when the player leaves */
export async function openPuzzles(first, signal) {
  await loadStyles("teaching");
  signal.throwIfAborted();
  // A reload goes on with what is due, and does not ask the first again.
  history.replaceState(history.state, "", puzzleAddress());
  await showNext(new Supply(first), signal);
}
