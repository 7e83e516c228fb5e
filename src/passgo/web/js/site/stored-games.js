// The games that this browser keeps. What is in them is Python's business: passgo/site/store.py has the format.

import { showNotice } from "../lib/notice.js";
import { Refusal } from "../lib/transport.js";
import { DATABASE_NAME, openDatabase, PARTS } from "./database.js";

/**
 * @typedef {import("./database.js").Rows} Rows
 * @typedef {{ id: string, edition: string, revision: number, version: number, updated: number, summary: Summary }} Game
 *
 * What the page needs to draw a game without the engine. With a `board` it is whole, and without one it
 * adds the latest moves to the last.
 * @typedef {{ state: string, moves: Move[], board?: string }} Preview
 *
 * @typedef {object} Change
 * @property {number | null} replaces The revision that it was made from, or null for a new game.
 * @property {Game} game
 * @property {string | null} source Its edition's, and null but for a new or restored game.
 * @property {string | null} beginning Likewise.
 * @property {unknown[]} moves The last of them has the game's version.
 * @property {Preview | null} preview
 */

/** A preview suits only the version of the page that it was made for, and each version has a folder of its own. */
const PAGE_VERSION = new URL("../..", import.meta.url).pathname;

const BLOCKED =
  "This browser blocks storage, so your games last only until this tab is closed or reloaded. " +
  "To keep one, download it from its menu.";
const BROKEN = "This browser's storage is not working, so nothing can be saved just now. Reload, and try again.";
/** By the name of the browser's error. @type {Record<string, string>} */
const FAILURES = {
  QuotaExceededError: "This device's storage is full, so that could not be saved. Free some space, or delete a game.",
  VersionError: "A newer version of passgo has been opened. Close passgo's tabs and open it again: nothing is lost.",
};

/** @param {Rows} rows @param {Change} change */
function writePreview(rows, { game, preview }) {
  if (!preview || preview.board) {
    for (const part of /** @type {const} */ (["states", "boards", "stories"])) rows.clear(part, game.id);
  }
  if (!preview) return;
  if (preview.board) rows.put("boards", game.id, { page: PAGE_VERSION, board: preview.board });
  rows.put("states", game.id, preview.state);
  if (preview.moves.length) rows.put("stories", game.id, preview.moves, game.version);
}

/** @param {Rows} rows @param {string} id @returns {Promise<string | undefined>} */
async function boardOf(rows, id) {
  const stored = await rows.get("boards", id);
  return stored?.page === PAGE_VERSION ? stored.board : undefined;
}

export class StoredGames {
  database = openDatabase();
  /** @type {BroadcastChannel | null} */
  otherTabs = null;
  askedToKeep = false;
  /** Puts away the notice that a change could not be stored. @type {(() => void) | null} */
  recovered = null;

  /** @param {(id: string) => void} changed hears of each change that this tab's engine did not make */
  constructor(changed) {
    this.changed = changed;
    this.database.then(({ lasting }) => {
      if (!lasting) return;
      this.otherTabs = new BroadcastChannel(DATABASE_NAME);
      this.otherTabs.onmessage = ({ data }) => changed(data);
    });
  }

  /** @type {import("./database.js").Transact} */
  async transact(mode, work) {
    try {
      return await (await this.database).transact(mode, work);
    } catch (error) {
      throw new Refusal((error instanceof Error && FAILURES[error.name]) || BROKEN, 503);
    }
  }

  /** Latest first. @returns {Promise<Summary[]>} */
  async summaries() {
    /** @type {Game[]} */
    const games = await this.transact("readonly", (rows) => rows.all("games"));
    return games.sort((one, other) => other.updated - one.updated).map(({ summary }) => summary);
  }

  /** The game as it stands, and whether it has a preview to add to. @param {string} id */
  row(id) {
    return this.transact("readonly", async (rows) => {
      const [game, board] = await Promise.all([rows.get("games", id), boardOf(rows, id)]);
      return game && { ...game, previewed: Boolean(board) };
    });
  }

  /** @param {"editions" | "beginnings"} part @param {string} key */
  text(part, key) {
    return this.transact("readonly", (rows) => rows.get(part, key));
  }

  /** @param {string} id @param {number} since @param {number} until */
  moves(id, since, until) {
    return this.transact("readonly", (rows) => rows.range("moves", id, since, until));
  }

  /** Every game, whole, as it stood at one moment. */
  everything() {
    return this.transact("readonly", async (rows) => {
      /** @param {Game} game */
      const whole = async ({ summary: _, ...game }) => ({
        ...game,
        edition: await rows.get("editions", game.edition),
        beginning: await rows.get("beginnings", game.id),
        moves: await rows.range("moves", game.id),
      });
      return Promise.all((await rows.all("games")).map(whole));
    });
  }

  /** The board and the state, as JSON, if this version of the page can draw them. @param {string} id */
  preview(id) {
    return this.transact("readonly", async (rows) => {
      const [board, state, stories] = await Promise.all([
        boardOf(rows, id),
        rows.get("states", id),
        rows.range("stories", id),
      ]);
      return board ? { board, state: JSON.stringify({ ...JSON.parse(state), moves: stories.flat() }) } : null;
    });
  }

  /** Compare and set: false, with nothing written, if another tab changed the game first. @param {Change} change */
  async write(change) {
    const { replaces, game, source, beginning, moves } = change;
    const written = await this.transact("readwrite", async (rows) => {
      if (((await rows.get("games", game.id))?.revision ?? null) !== replaces) return false;
      rows.put("games", game.id, game);
      if (source) rows.put("editions", game.edition, source);
      if (beginning) rows.put("beginnings", game.id, beginning);
      const first = game.version - moves.length + 1;
      for (const [index, move] of moves.entries()) rows.put("moves", game.id, move, first + index);
      writePreview(rows, change);
      return true;
    }).catch((error) => {
      // A bot's move has nobody to refuse, so the table would stop without a word.
      this.recovered ??= showNotice(error.message);
      throw error;
    });
    this.recovered?.();
    this.recovered = null;
    if (written) this.otherTabs?.postMessage(game.id);
    if (written && replaces === null) this.askToKeep();
    return written;
  }

  /** It needs no engine, so even a game that cannot be opened can be deleted. @param {string} id */
  async delete(id) {
    await this.transact("readwrite", async (rows) => {
      for (const part of PARTS) rows.clear(part, id);
    });
    this.otherTabs?.postMessage(id);
    this.changed(id);
  }

  /** Asks the browser not to clear the games when it wants room. Some ask the player, so it waits for a first game. */
  async askToKeep() {
    if (this.askedToKeep) return;
    this.askedToKeep = true;
    if (!(await this.database).lasting) showNotice(BLOCKED);
    else await navigator.storage?.persist?.().catch(() => {});
  }
}
