// Starting a game from a plan of the table.

import { piecesOf } from "../art/looks.js";
import { speed } from "../lib/motion.js";
import { goToGame } from "../lib/routes.js";
import { recall } from "../lib/store.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";

/**
 * `who` is "person", "friend" for an open seat, or "bot:" and a level.
 * @typedef {{ who: string, name: string, piece: string | null }} Place
 * @typedef {{ places: Place[], options: Record<string, unknown> }} Plan `options` join the request as they are.
 * @typedef {import("../boxes/store.js").Cover & { id?: string, content?: object }} Playable
 *   An edition on offer, or one of this browser's boxes, which has an `id` and its `content`.
 */

/** @param {Shelf} shelf */
export const usualBot = ({ bots }) => `bot:${(bots.find(({ level }) => level === "steady") ?? bots[0]).level}`;

/** @param {Shelf} shelf @returns {Plan} */
export function quickPlan(shelf) {
  const bots = [1, 2].map(() => ({ who: usualBot(shelf), name: "", piece: null }));
  return { places: [{ who: "person", name: recall("name", ""), piece: null }, ...bots], options: {} };
}

/** @param {Place} place @param {number} seat */
export const nameOf = ({ name }, seat) => name.trim() || `Player ${seat + 1}`;

/** @param {Place} place @param {number} seat */
function playerOf(place, seat) {
  if (place.who === "friend") return null;
  return place.who === "person" ? nameOf(place, seat) : place.who;
}

// Long enough for the page to show who starts. The table then sets the real pace.
const OPENING_PACE = 10_000;
let starting = false;

/** Starts the game or says why not, and gives whether it started. @param {Playable} edition @param {Plan} plan */
export async function startGame(edition, { places, options }) {
  if (starting) return false;
  starting = true;
  const pieces = piecesOf(edition.game, places).map((piece, seat) => (places[seat].who === "friend" ? null : piece));
  const seats = { players: places.map(playerOf), pieces };
  const body = {
    ...(edition.content ? { box: edition.content } : { edition: edition.name }),
    ...seats,
    pace: places.some(({ who }) => who === "friend") ? speed().pace : OPENING_PACE,
    courtesy: true,
    ...options,
  };
  try {
    await goToGame(ask("games", { body }));
    return true;
  } catch (error) {
    toast(error);
    return false;
  } finally {
    starting = false;
  }
}

/** @param {import("../boxes/store.js").Box} box @returns {Playable} */
export const playable = ({ id, content, cover }) => ({ ...cover, id, content });

/** Starts a game against bots with one of this browser's boxes. @param {import("../boxes/store.js").Box} box */
export const playBox = async (box) => startGame(playable(box), quickPlan(await ask("editions")));
