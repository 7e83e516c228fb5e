// Which puzzle comes next: saved ones that are due, and otherwise one from a game between bots, found ahead of time.

import { LOOKS } from "../art/looks.js";
import { ask } from "../lib/transport.js";
import { entries } from "../record/entries.js";
import { duePuzzles, newPuzzle, savedBoxes, savedPuzzles } from "./saved.js";

/** @typedef {import("./saved.js").SavedPuzzle} SavedPuzzle */

/** How many others come between a puzzle and its return. */
const GAP = 3;
const SEARCHES = 3;
const TOPICS_REMEMBERED = 12;
const NONE_FOUND = "No clear-cut position turned up in time.";

/** A puzzle as a request carries it. @param {SavedPuzzle} puzzle */
export function bodyOf({ position, seat, box, mistake }) {
  return { position, seat, box: box && (savedBoxes.find(box)?.content ?? null), played: mistake?.played ?? null };
}

/** The games that this browser has played, or else all. Each is also the name of a built-in edition. */
function familiarGames() {
  const played = new Set(entries.all().map(({ result }) => result?.game));
  const familiar = Object.keys(LOOKS).filter((game) => played.has(game));
  return familiar.length ? familiar : Object.keys(LOOKS);
}

export class Supply {
  /** The ids of those given so far. @type {string[]} */
  given = [];
  /** Those that were passed over, which stay away until the next visit. @type {Set<string>} */
  skipped = new Set();
  /** @type {string[]} */
  topics = [];
  games = familiarGames();
  /** @type {Promise<SavedPuzzle> | null} */
  coming = null;

  /** @param {string} first the id of the saved puzzle to begin with, if any. The rest of its game's follow it. */
  constructor(first) {
    this.first = savedPuzzles.find(first);
    this.game = this.first?.mistake?.game;
  }

  async next() {
    const puzzle = this.first ?? this.due() ?? (await this.takeComing());
    this.first = null;
    this.given.push(puzzle.id);
    return puzzle;
  }

  /** Starts the search for the next while the player thinks, unless a saved one will do. */
  lookAhead() {
    if (this.due()) return;
    this.coming ??= this.search();
    // A failure is told if the puzzle comes to be wanted.
    this.coming.catch(() => {});
  }

  /** The chosen game's first, and then the one that has waited longest since it was last answered. */
  due() {
    const away = new Set([...this.given.slice(-GAP), ...this.skipped]);
    /** @param {SavedPuzzle} puzzle */
    const isOfTheGame = ({ mistake, answered }) => Number(Boolean(mistake) && mistake?.game === this.game && !answered);
    const due = duePuzzles().filter(({ id }) => !away.has(id));
    return due.sort((a, b) => isOfTheGame(b) - isOfTheGame(a) || a.answered - b.answered || a.saved - b.saved).at(0);
  }

  takeComing() {
    const coming = this.coming ?? this.search();
    this.coming = null;
    return coming;
  }

  async search() {
    for (let tries = 0; tries < SEARCHES; tries++) {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      const edition = this.games[seed % this.games.length];
      /** @type {Api["PuzzleSearch"]} */
      const { found } = await ask("puzzles/search", { body: { edition, seed, recent: this.topics } });
      if (!found) continue;
      this.topics = [...this.topics, found.topic].slice(-TOPICS_REMEMBERED);
      return newPuzzle({ id: `bots-${seed}`, position: found.position, seat: found.seat });
    }
    throw new Error(NONE_FOUND);
  }
}
