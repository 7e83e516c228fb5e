// This browser's games, and opening a saved file.

import { sign } from "../art/art.js";
import { headline, medallion, piecesOf } from "../art/looks.js";
import { button, h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { speed } from "../lib/motion.js";
import { gameAddress, goToGame } from "../lib/routes.js";
import { ask } from "../lib/transport.js";
import { listed } from "../lib/words.js";
import { isRecordFile, openRecordFile } from "../record/backup.js";
import { noteUpload } from "../record/entries.js";
import { confirmRemoval } from "./removing.js";

/** Whether friends are waiting for this device. @param {Summary} game */
export const isAwaited = ({ online, your_move }) => online && your_move;

/** @param {Summary} game */
function standingOf(game) {
  const { seats, winners, over, moved, turns } = game;
  if (over) return `${listed(winners.map((seat) => seats[seat].name))} won`;
  if (isAwaited(game)) return "your move";
  if (moved.length && !seats.some(({ yours }) => yours)) return "seat moved to another device";
  return seats.some(({ open }) => open) ? "waiting for friends" : `turn ${Math.max(1, turns)}`;
}

/** A game that the server cannot read can only be removed. @param {Summary} game */
function damagedEntry(game) {
  const about = h("span", { class: "about" }, h("strong", {}, game.title || "A game"), h("small", {}, game.damaged));
  const forget = () => confirmRemoval(game, "", () => item.remove());
  const bin = button(sign("bin"), forget, { class: "bare", "aria-label": "Remove the damaged game" });
  /** @type {HTMLElement} */
  const item = h("li", { class: "damaged" }, about, bin);
  return item;
}

/** @param {Summary} game */
function entry(game) {
  if (game.damaged) return damagedEntry(game);
  const names = listed(game.seats.filter(({ open }) => !open).map(({ name }) => name));
  const standing = standingOf(game);
  const sort = game.practice ? "Practice" : game.real_board && "Real board";
  const faces = piecesOf(game.game, game.seats).map((piece, seat) => medallion(game.game, piece, seat));
  const forget = () => confirmRemoval(game, names, () => item.remove());
  const verb = game.may_delete ? "Delete" : "Leave";
  /** @type {HTMLElement} */
  const item = h(
    "li",
    { class: isAwaited(game) && "awaited-game" },
    h(
      "a",
      { href: gameAddress(game.id) },
      h("span", { class: "faces" }, faces),
      h(
        "span",
        { class: "about" },
        h("strong", {}, `${headline(game)}, ${standing}`),
        h("small", {}, sort && [h("b", {}, sort), " · "], names),
      ),
      h("span", { class: "go-on" }, game.over ? "See" : "Continue"),
    ),
    button(sign("bin"), forget, { class: "bare", "aria-label": `${verb} the game with ${names}` }),
  );
  return item;
}

/** A browser with no record has nowhere else to open one. @param {File} file */
async function openFile(file) {
  if (await isRecordFile(file)) return openRecordFile(file);
  return goToGame(ask(`games/import?pace=${speed().pace}&courtesy=true`, { body: file }).then(noteUpload));
}

/** @param {Summary[]} games */
export const gameList = (games) => h("ul", { class: "games" }, games.map(entry));

/** @param {Summary[]} games @param {Child} extras */
export function savedGames(games, extras) {
  const open = fileButton([sign("open"), "Open a saved game"], openFile);
  return h("section", { class: "saved", "aria-label": "Your games" }, gameList(games), open, extras);
}
