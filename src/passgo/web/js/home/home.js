// The shelf: this browser's boxes, one for each edition on offer, and this browser's games.

import { h, page, refill } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { ask, transport } from "../lib/transport.js";
import { recordAndPuzzles } from "../record/shelf.js";
import { offeredBox } from "./box.js";
import { OwnBoxes } from "./own-boxes.js";
import { realBoardLink } from "./real-board.js";
import { gameList, isAwaited, savedGames } from "./saved.js";

/** The look that index.html starts with. */
const FIRST_LOOK = document.body.dataset.look;

/** @param {AbortSignal} signal aborted when the player leaves @param {(games: Summary[]) => Child} extras */
export async function showHome(signal, extras) {
  // The boxes are shown even if the games cannot be had.
  const listing = transport.keyring.summaries().catch((error) => {
    toast(error);
    return [];
  });
  /** @type {[Shelf, Summary[]]} */
  const [shelf, games] = await Promise.all([ask("editions"), listing]);
  signal.throwIfAborted();
  document.title = "passgo";
  document.body.dataset.look = FIRST_LOOK;
  // On a phone the boxes fill the screen, so the games that wait for you, or else the latest, go above them.
  const awaited = games.filter(isAwaited);
  const inHand = awaited.length ? awaited : games.slice(0, 1).filter(({ over, damaged }) => !over && !damaged);
  const rest = games.filter((game) => !inHand.includes(game));
  const boxes = shelf.editions.map((edition) => offeredBox(edition, shelf));
  const foot = h("div");
  const own = new OwnBoxes(shelf, signal, () => refill(foot, extras(games)));
  own.draw();
  page().replaceChildren(
    h(
      "div",
      { class: "home" },
      h("header", {}, h("h1", {}, "passgo"), h("p", {}, "Pick a box. You will learn as you play.")),
      gameList(inHand),
      own.element,
      h("div", { class: "shelf" }, boxes),
      realBoardLink(shelf),
      recordAndPuzzles(games, signal),
      savedGames(rest, [own.ways(), foot]),
      h("p", { class: "small-print" }, "passgo is unofficial. Hasbro, which owns Monopoly, has no part in it."),
    ),
  );
}
