// Shows the screen that the address names: the shelf, a game, its replay, puzzles or the editor of boxes.

import { loadArt } from "./art/art.js";
import { showHome } from "./home/home.js";
import { h, page } from "./lib/dom.js";
import { followAddress, shelfAddress } from "./lib/routes.js";
import { closeSheet } from "./lib/sheet.js";
import { messageOf } from "./lib/toast.js";
import { watchZoom } from "./lib/zoom.js";
import { openGame } from "./table/open.js";

const NOT_ARRIVED = "Some of the page did not arrive. Check the connection, and try again.";

/** For the screens that most visits never open, which are fetched only when they are wanted.
 * @template T @param {Promise<T>} module */
const arrival = (module) => module.catch(() => Promise.reject(new Error(NOT_ARRIVED)));

/** @param {unknown} error */
function showFailure(error) {
  const home = h("a", { class: "button primary", href: shelfAddress() }, "Back to the games");
  document.title = "passgo";
  page().replaceChildren(
    h("div", { class: "notice" }, h("h1", {}, "That did not open"), h("p", {}, messageOf(error)), home),
  );
}

/** Does what loading a page would: nothing of the last screen can be tapped, and the next starts at its top. */
function clearScreen() {
  closeSheet();
  document.getElementById("toasts")?.replaceChildren();
  page().replaceChildren();
  scrollTo(0, 0);
}

/**
 * @param {object} [options]
 * @param {boolean} [options.inFragment] keeps addresses after a "#", which any file server can serve
 * @param {(games: Summary[]) => Child} [options.shelfExtras] goes under the list of games
 */
export function showScreens({ inFragment = false, shelfExtras = () => null } = {}) {
  watchZoom();
  /** @type {Promise<void> | null} */
  let art = null;
  followAddress(async (signal, { game, editing, replay, puzzle }) => {
    clearScreen();
    try {
      art ??= loadArt().catch(() => {
        art = null;
        throw new Error(NOT_ARRIVED);
      });
      await art;
      signal.throwIfAborted();
      if (editing) await (await arrival(import("./editor/open.js"))).openEditor(editing, signal);
      else if (replay) await (await arrival(import("./replay/open.js"))).openReplay(replay, signal);
      else if (puzzle !== undefined) await (await arrival(import("./puzzles/open.js"))).openPuzzles(puzzle, signal);
      else await (game ? openGame(game, signal) : showHome(signal, shelfExtras));
    } catch (error) {
      if (!signal.aborted) showFailure(error);
    }
  }, inFragment);
}
