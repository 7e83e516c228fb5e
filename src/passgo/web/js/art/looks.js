// Each game's look, and the pieces that it gives the seats.
// An edition from a user's file takes the look of the game it plays.

import { h } from "../lib/dom.js";
import { millennials } from "../looks/millennials.js";
import { millionaire } from "../looks/millionaire.js";
import { art } from "./art.js";

/** @type {Record<Game, Look>} */
export const LOOKS = { millionaire, millennials };

/** @typedef {Edition["game"]} Game */

/** The word on the box. @param {{ title: string }} edition */
export const headline = ({ title }) => title.replace(/^Monopoly (for )?/, "");

/** Each seat's piece: its own choice, or the first one left. @param {Game} game @param {{ piece: string | null }[]} seats */
export function piecesOf(game, seats) {
  const { pieces } = LOOKS[game];
  const spare = pieces.filter((piece) => !seats.some((seat) => seat.piece === piece));
  return seats.map(({ piece }) => (piece && pieces.includes(piece) ? piece : (spare.shift() ?? pieces[0])));
}

/** @param {Game} game @param {string} piece @param {number} [level] */
export const pieceArt = (game, piece, level = 1) => art(LOOKS[game].drawingOf(piece, level));

/** A piece on its seat's disc. @param {Game} game @param {string} piece @param {number} seat @param {number} [level] */
export function medallion(game, piece, seat, level = 1) {
  return h("span", { class: "medallion", "data-seat": seat, "data-level": level }, pieceArt(game, piece, level));
}
