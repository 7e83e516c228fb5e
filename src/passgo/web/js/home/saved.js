// This browser's games, and opening a saved file.

import { sign } from "../art/art.js";
import { headline, medallion, piecesOf } from "../art/looks.js";
import { button, h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { speed } from "../lib/motion.js";
import { gameAddress, goToGame } from "../lib/routes.js";
import { confirmFirst } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { ask, Refusal, send, transport } from "../lib/transport.js";
import { listed } from "../lib/words.js";

/** @param {string} id */
async function remove(id) {
  const token = transport.keyring.tokenFor(id);
  await send(`games/${id}`, { method: "DELETE", token }).catch((error) => {
    // A game that is the host's, or that friends are still playing, is only forgotten.
    if (!(error instanceof Refusal && [403, 404, 409].includes(error.status))) throw error;
  });
  transport.keyring.drop(id);
}

/** @param {Summary} game */
function entry(game) {
  const names = listed(game.seats.filter(({ open }) => !open).map(({ name }) => name));
  const winners = listed(game.winners.map((seat) => game.seats[seat].name));
  const waiting = game.seats.some(({ open }) => open);
  const standing = game.over ? `${winners} won` : waiting ? "waiting for friends" : `turn ${Math.max(1, game.turns)}`;
  const practice = game.practice && [h("b", {}, "Practice"), " · "];
  const faces = piecesOf(game.game, game.seats).map((piece, seat) => medallion(game.game, piece, seat));
  const forget = () =>
    confirmFirst("Delete this game?", `${headline(game)} with ${names} will be gone for good.`, "Delete", () =>
      remove(game.id).then(() => item.remove(), toast),
    );
  /** @type {HTMLElement} */
  const item = h(
    "li",
    {},
    h(
      "a",
      { href: gameAddress(game.id) },
      h("span", { class: "faces" }, faces),
      h("span", { class: "about" }, h("strong", {}, `${headline(game)}, ${standing}`), h("small", {}, practice, names)),
      h("span", { class: "go-on" }, game.over ? "See" : "Continue"),
    ),
    button(sign("bin"), forget, { class: "bare", "aria-label": `Delete the game with ${names}` }),
  );
  return item;
}

/** @param {File} file */
const openFile = (file) => goToGame(ask(`games/import?pace=${speed().pace}&courtesy=true`, { body: file }));

/** @param {Summary[]} games */
export const gameList = (games) => h("ul", { class: "games" }, games.map(entry));

/** @param {Summary[]} games @param {Child} extras */
export function savedGames(games, extras) {
  const open = fileButton([sign("open"), "Open a saved game"], openFile);
  return h("section", { class: "saved", "aria-label": "Your games" }, gameList(games), open, extras);
}
