// How each game is presented. An edition from a user's file takes the look of the game it plays.

import { h } from "../lib/dom.js";
import { art, sign } from "./art.js";

export const LOOKS = {
  millionaire: {
    pitch: "Buy, build, upgrade. First to the million wins.",
    pieces: ["car", "boat", "plane", "balloon"],
    pieceWord: "Mover",
    grows: true,
    firstQuestion: "",
    manySidedDeals: false,
  },
  millennials: {
    pitch: "Discover, visit, collect. Most Experience wins.",
    pieces: ["avocado", "cat", "cactus", "headphones", "boba", "skate"],
    pieceWord: "Token",
    grows: false,
    firstQuestion: "Who has the most student debt? They start.",
    manySidedDeals: true,
  },
};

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
export const pieceArt = (game, piece, level = 1) => art(LOOKS[game].grows ? `${piece}-${level}` : piece);

/** A piece on its seat's disc. @param {Game} game @param {string} piece @param {number} seat @param {number} [level] */
export function medallion(game, piece, seat, level = 1) {
  return h("span", { class: "medallion", "data-seat": seat, "data-level": level }, pieceArt(game, piece, level));
}

/** @param {number} level */
export function stars(level) {
  const count = 2 * level - 1;
  const row = Array.from({ length: count }, () => sign("star"));
  return h("span", { class: "stars", role: "img", "aria-label": `${count}-star mover` }, row);
}
