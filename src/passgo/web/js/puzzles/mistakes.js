// Keeping a review's mistakes as puzzles, and the button that tries one again.

import { button } from "../lib/dom.js";
import { go, puzzleAddress } from "../lib/routes.js";
import { toast } from "../lib/toast.js";
import { noteReview } from "../record/entries.js";
import { addPuzzle, newPuzzle, saveBox, savedPuzzles } from "./saved.js";

/** @typedef {Review["mistakes"][0]} Mistake */

// The most that one request may ask for. A review has the costliest first.
const MOST_OF_A_GAME = 40;
const NOT_KEPT = "This browser's storage is blocked or full, so it cannot keep mistakes to try again.";

/** @param {GameScreen} screen @param {Mistake} mistake */
const idOf = ({ state }, { version, seat }) => `${state.id}-${version}-${seat}`;

/** Keeps those that are not kept yet. @param {GameScreen} screen @param {Mistake[]} mistakes */
async function keep(screen, mistakes) {
  const { session, state } = screen;
  /** @param {Mistake} mistake */
  const isNew = (mistake) => !savedPuzzles.find(idOf(screen, mistake));
  const fresh = mistakes.slice(0, MOST_OF_A_GAME).filter(isNew);
  if (!fresh.length) return;
  /** @type {Api["KnownPositions"]} */
  const known = await session.ask("/positions", { moments: fresh.map(({ version, seat }) => ({ version, seat })) });
  const box = known.box && saveBox(known.box);
  if (known.box && !box) throw new Error(NOT_KEPT);
  const pieces = state.seats.map(({ piece }) => piece);
  for (const [index, mistake] of fresh.entries()) {
    const { seat, turn, played } = mistake;
    const facts = { id: idOf(screen, mistake), position: known.positions[index], seat, box, pieces };
    const puzzle = newPuzzle({ ...facts, mistake: { game: state.id, turn, played } });
    if (isNew(mistake) && !addPuzzle(puzzle)) throw new Error(NOT_KEPT);
  }
}

/** If the game is in the record, adds its review there and keeps its players' mistakes.
 * @param {GameScreen} screen @param {Review} review */
export function learnFrom(screen, review) {
  const own = review.mistakes.filter(({ seat }) => screen.isMine(seat));
  if (noteReview(screen.state, review)) keep(screen, own).catch(toast);
}

/** @param {GameScreen} screen @param {Mistake[]} mistakes those of one seat, the costliest first */
export function tryAgainButton(screen, mistakes) {
  if (!mistakes.length || !screen.state.seats[mistakes[0].seat].yours) return null;
  const open = async () => {
    await keep(screen, mistakes);
    if (!screen.signal.aborted) go(puzzleAddress(idOf(screen, mistakes[0])));
  };
  return button(mistakes.length > 1 ? "Try them again" : "Try it again", () => open().catch(toast));
}
