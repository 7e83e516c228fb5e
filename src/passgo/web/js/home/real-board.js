// The way in for an owner of the cardboard: passgo keeps the cash, and they throw the dice.

import { sign } from "../art/art.js";
import { headline, LOOKS } from "../art/looks.js";
import { allBoxes } from "../boxes/store.js";
import { button, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { scoreSheetButton } from "../score-sheet/open.js";
import { openRealBoardSetup } from "./setup.js";
import { playable } from "./start.js";

const PITCH =
  "You throw the dice and move the pieces. This device keeps the cash, works out each rent and counts the score.";

/** @param {Shelf} shelf */
function chooseBox(shelf) {
  const own = allBoxes().filter(({ cover }) => Object.hasOwn(LOOKS, cover.game));
  const boxes = [...own.map(playable), ...shelf.editions].map((edition) =>
    button(headline(edition), () => openRealBoardSetup(edition, shelf), {
      class: "primary",
      "data-look": edition.game,
    }),
  );
  const content = [h("p", {}, PITCH), h("h3", {}, "Which box is on the table?"), boxes, scoreSheetButton(shelf)];
  openSheet("Play on your real board", content, { kind: "of-box" });
}

/** @param {Shelf} shelf */
export const realBoardLink = (shelf) =>
  button([sign("board"), "Got the real board? Let passgo bank"], () => chooseBox(shelf), { class: "bare real-board" });
