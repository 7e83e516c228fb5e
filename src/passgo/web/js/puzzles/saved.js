// Puzzles that this browser keeps: a player's mistakes, and any other puzzle that they got wrong.
// Each holds its whole position, and its box is kept beside it, so it outlives both the game and the box.

import { sha256 } from "../lib/sha256.js";
import { Collection, hasFields, isListOf } from "../record/collection.js";

const FORMAT_VERSION = 1;
const MOST_KEPT = 200;
/** A puzzle is learned once it has been answered well this many times in a row. */
const LEARNED = 2;
const DAYS_BETWEEN = 3;
const DAY = 86_400_000;

/**
 * @typedef {object} SavedPuzzle
 * @property {number} format_version
 * @property {string} id
 * @property {Record<string, unknown>} position As its seat knew it.
 * @property {number} seat
 * @property {string | null} box The id of a `SavedBox`, or null for a built-in edition.
 * @property {(string | null)[]} pieces By seat.
 * @property {{ game: string, turn: number, played: string } | null} mistake Null if it is from a game between bots.
 * @property {number} saved When, in milliseconds since 1970.
 * @property {number} answered When it last was, or 0.
 * @property {number} streak How many times in a row it has been answered well.
 *
 * @typedef {{ format_version: number, id: string, content: Record<string, unknown> }} SavedBox
 */

/** @param {any} puzzle */
const isPuzzle = (puzzle) =>
  hasFields(puzzle, { position: "object", seat: "number", saved: "number", answered: "number", streak: "number" }) &&
  (puzzle.box === null || typeof puzzle.box === "string") &&
  isListOf(puzzle.pieces, (piece) => piece === null || typeof piece === "string") &&
  (puzzle.mistake === null || hasFields(puzzle.mistake, { game: "string", turn: "number", played: "string" }));

/** @type {Collection<SavedPuzzle>} */
export const savedPuzzles = new Collection("puzzle", FORMAT_VERSION, isPuzzle);
/** @type {Collection<SavedBox>} */
export const savedBoxes = new Collection("puzzle-box", FORMAT_VERSION, (box) => hasFields(box, { content: "object" }));

/** @param {Pick<SavedPuzzle, "id" | "position" | "seat"> & Partial<SavedPuzzle>} facts @returns {SavedPuzzle} */
export function newPuzzle(facts) {
  const fresh = { box: null, pieces: [], mistake: null, saved: Date.now(), answered: 0, streak: 0 };
  return { format_version: FORMAT_VERSION, ...fresh, ...facts };
}

/** Keeps a box for puzzles to share, and gives its id. Null if it cannot. @param {SavedBox["content"]} content */
export function saveBox(content) {
  const id = sha256(JSON.stringify(content)).slice(0, 32);
  return savedBoxes.put({ format_version: FORMAT_VERSION, id, content }) ? id : null;
}

/** @param {string} id */
export function forgetPuzzle(id) {
  const box = savedPuzzles.find(id)?.box;
  savedPuzzles.remove(id);
  if (box && !savedPuzzles.all().some((puzzle) => puzzle.box === box)) savedBoxes.remove(box);
}

/** @param {SavedPuzzle} puzzle */
const isLearned = ({ streak }) => streak >= LEARNED;

/** Whether it was stored. Past the limit it takes the place of the oldest, a learned one if there is any.
 * @param {SavedPuzzle} puzzle */
export function addPuzzle(puzzle) {
  const others = savedPuzzles.all().sort((a, b) => a.saved - b.saved);
  if (!savedPuzzles.put(puzzle)) return false;
  if (others.length >= MOST_KEPT) forgetPuzzle((others.find(isLearned) ?? others[0]).id);
  return true;
}

/** Those that are waiting to be answered: new, last answered badly, or answered well once some days ago. */
export const duePuzzles = () =>
  savedPuzzles
    .all()
    .filter((puzzle) => !isLearned(puzzle) && (!puzzle.streak || Date.now() > puzzle.answered + DAYS_BETWEEN * DAY));

/** Notes an answer, and gives whether the puzzle is kept. @param {SavedPuzzle} puzzle @param {boolean} well */
export function noteAnswer(puzzle, well) {
  const kept = savedPuzzles.find(puzzle.id);
  const answered = Date.now();
  // Answering again straight after seeing the answer shows nothing.
  const isTooSoon = kept && kept.streak > 0 && answered < kept.answered + DAY;
  if (kept) return (well && isTooSoon) || savedPuzzles.put({ ...kept, answered, streak: well ? kept.streak + 1 : 0 });
  return !well && !puzzle.mistake && addPuzzle({ ...puzzle, answered });
}
