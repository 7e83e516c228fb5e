// What the players have entered for a game and not yet sent. It outlasts a reload.

import { recall, remember } from "../lib/store.js";

/** Of each kind, the latest games' are kept, so that those of deleted games do not pile up. */
const GAMES_KEPT = 10;

/** @typedef {"positions" | "counts" | "kept-in"} Kind */

/** Latest first. @param {Kind} kind @returns {{ game: string, value: any }[]} */
function allOf(kind) {
  /** @type {unknown} */
  const stored = recall(`real-board.${kind}`, []);
  return Array.isArray(stored) ? stored.filter(Boolean) : [];
}

/** @param {Kind} kind @param {string} game */
export const findUnsent = (kind, game) => allOf(kind).find((each) => each.game === game)?.value ?? null;

/** A `value` of null forgets it. @param {Kind} kind @param {string} game @param {unknown} value */
export function keepUnsent(kind, game, value) {
  const others = allOf(kind).filter((each) => each.game !== game);
  remember(`real-board.${kind}`, [...(value === null ? [] : [{ game, value }]), ...others].slice(0, GAMES_KEPT));
}
