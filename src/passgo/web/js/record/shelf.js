// The ways to the record and the puzzles, on the shelf. A newcomer sees neither until a game of theirs has ended.

import { sign } from "../art/art.js";
import { button, h } from "../lib/dom.js";
import { puzzleAddress } from "../lib/routes.js";
import { toast } from "../lib/toast.js";
import { duePuzzles, savedPuzzles } from "../puzzles/saved.js";
import { entries, noteEndings } from "./entries.js";

/** It first enters those of the games that have ended since they were last seen.
 * @param {Summary[]} games @param {AbortSignal} signal */
export function recordAndPuzzles(games, signal) {
  noteEndings(games);
  if (!entries.all().some(({ result }) => result) && !savedPuzzles.ids().length) return null;
  const open = async () => (await import("./sheet.js")).openRecord(games, signal);
  const waiting = duePuzzles().length;
  const puzzles = h("span", { class: "says" }, "Puzzles", waiting > 0 && h("small", {}, ` ${waiting} to try again`));
  return h(
    "div",
    { class: "row learning" },
    button([sign("star"), "Your record"], () => open().catch(toast)),
    h("a", { class: "button", href: puzzleAddress() }, sign("hint"), puzzles),
  );
}
