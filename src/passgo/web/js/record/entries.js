// The record: an entry for each game in which this browser had a seat while it was being played.
// So a game that was only watched, or opened once it was over, has none, and one game can never count twice.

import { Collection, hasFields, isListOf } from "./collection.js";

const FORMAT_VERSION = 1;

/**
 * @typedef {{ name: string, bot: string | null, here: boolean, won: boolean }} SeatResult
 *   `here` is a person on this device. With a `bot` too, that bot finished the game for them.
 * @typedef {{ ended: number, version: number, title: string, game: string, practice: boolean, real_board: boolean,
 *   seats: SeatResult[] }} Result
 * @typedef {{ title: string, text: string, cost: number }} HabitFound
 * @typedef {{ made: number, cost: number, habits: HabitFound[] }} SeatReview
 *
 * @typedef {object} Entry
 * @property {number} format_version
 * @property {string} id The game's.
 * @property {boolean} uploaded It came from a file, so it never counts.
 * @property {[number, number][]} hints The seat and the version of each.
 * @property {Result | null} result Null until the game is over.
 * @property {SeatReview[] | null} review By seat. Null until the whole game has been reviewed.
 */

/** @param {any} seat */
const isSeatResult = (seat) =>
  hasFields(seat, { name: "string", here: "boolean", won: "boolean" }) &&
  (seat.bot === null || typeof seat.bot === "string");

/** @param {any} result */
const isResult = (result) =>
  hasFields(result, { ended: "number", version: "number", title: "string", game: "string" }) &&
  hasFields(result, { practice: "boolean", real_board: "boolean" }) &&
  isListOf(result.seats, isSeatResult);

/** @param {any} seat */
const isSeatReview = (seat) =>
  hasFields(seat, { made: "number", cost: "number" }) &&
  isListOf(seat.habits, (habit) => hasFields(habit, { title: "string", text: "string", cost: "number" }));

/** @param {any} entry */
const isEntry = ({ uploaded, hints, result, review }) =>
  typeof uploaded === "boolean" &&
  isListOf(hints, (hint) => isListOf(hint, Number.isInteger) && hint.length === 2) &&
  (result === null || isResult(result)) &&
  (review === null || (isListOf(review, isSeatReview) && review.length === result?.seats.length));

/** @type {Collection<Entry>} */
export const entries = new Collection("record", FORMAT_VERSION, isEntry);

/** @param {string} id @returns {Entry} */
const entryFor = (id) =>
  entries.find(id) ?? { format_version: FORMAT_VERSION, id, uploaded: false, hints: [], result: null, review: null };

/** @param {Entry["hints"]} hints */
const distinct = (hints) => [...new Map(hints.map((hint) => [String(hint), hint])).values()];

/** @param {Ticket} ticket */
export function noteUpload(ticket) {
  entries.put({ ...entryFor(ticket.id), uploaded: true });
  return ticket;
}

/** @param {string} id @param {number} seat @param {number} version */
export function noteHint(id, seat, version) {
  const entry = entryFor(id);
  entries.put({ ...entry, hints: distinct([...entry.hints, [seat, version]]) });
}

/** Enters how a game ended, if it is this browser's and that is news. On a real board it can end a second time.
 * @param {Pick<Summary, "id" | "version" | "title" | "game" | "practice" | "real_board" | "seats" | "winners">} game
 * @param {number} ended */
function noteEnd({ id, version, title, game, practice, real_board, winners, seats }, ended) {
  const entry = entries.find(id);
  if (!entry || entry.uploaded || entry.result?.version === version || !seats.some(({ yours }) => yours)) return;
  const results = seats.map(({ name, bot, yours, stand_in }, seat) => ({
    name,
    // To beat a friend who was away is not to beat the bot that stood in.
    bot: stand_in && !yours ? null : bot,
    here: yours,
    won: winners.includes(seat),
  }));
  const result = { ended, version, title, game, practice, real_board, seats: results };
  entries.put({ ...entry, result, review: null });
}

/** Keeps up with the game on the screen. @param {GameScreen} screen */
export function noteGame({ state, edition: { title, game } }) {
  if (state.over) return noteEnd({ ...state, title, game, real_board: Boolean(state.banker) }, Date.now());
  const entry = entries.find(state.id);
  const isReopened = entry?.result && entry.result.version < state.version;
  if (isReopened || (!entry && state.seats.some(({ yours }) => yours))) {
    entries.put({ ...entryFor(state.id), result: null, review: null });
  }
}

/** Enters the games that ended while the player was away. @param {Summary[]} games */
export function noteEndings(games) {
  for (const game of games) if (game.over) noteEnd(game, 1000 * game.updated);
}

/** Whether the game is in the record. @param {State} state @param {Review} review */
export function noteReview({ id, version }, { notice, choices, habits }) {
  const entry = entries.find(id);
  if (entry?.result?.version !== version) return false;
  const review = choices.map(({ made, cost }, seat) => {
    const own = habits.filter((habit) => habit.seat === seat);
    return { made, cost, habits: own.map(({ title, text, cost }) => ({ title, text, cost })) };
  });
  // A review that stopped short would flatter the player.
  if (!notice) entries.put({ ...entry, review });
  return true;
}

/** All that either copy of an entry knows. @param {Entry} here @param {Entry} other @returns {Entry} */
export function mergedEntry(here, other) {
  const [ours, theirs] = [here, other].map(({ result }) => result?.version ?? -1);
  const later = theirs > ours ? other : here;
  const review = later.review ?? (ours === theirs ? other.review : null);
  const hints = distinct([...here.hints, ...other.hints]);
  return { ...later, uploaded: here.uploaded || other.uploaded, hints, review };
}
