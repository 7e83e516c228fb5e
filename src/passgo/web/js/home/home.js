// The shelf: a box for each edition, and this browser's games.

import { sign } from "../art/art.js";
import { headline, LOOKS, pieceArt } from "../art/looks.js";
import { ask } from "../lib/api.js";
import { button, h, page } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { fetchGames, gameList, savedGames } from "./saved.js";
import { openSetup } from "./setup.js";
import { quickPlan, startGame } from "./start.js";

/** @type {Record<string, string>} */
const STATUSES = {
  own: "From the owner's file",
  rulebook: "From the rulebook",
  reported: "Reported by others, and not checked against a box",
  "stand-in": "Our own stand-ins",
};

/** @param {Edition} edition */
function openSources(edition) {
  const groups = Object.entries(STATUSES).map(([status, heading]) => {
    const items = edition.sources.filter((source) => source.status === status);
    const list = items.map(({ about }) => h("li", {}, about));
    return items.length > 0 && [h("h3", {}, heading), h("ul", { class: "bullets" }, list)];
  });
  openSheet("Where the figures come from", groups, { look: edition.game });
}

/** @param {Edition} edition @param {Shelf} shelf */
function box(edition, shelf) {
  const look = LOOKS[edition.game];
  const cover = h(
    "button",
    { type: "button", class: "cover", onclick: () => startGame(edition, quickPlan(shelf)) },
    h("span", { class: "wordmark" }, headline(edition)),
    h("span", { class: "pitch" }, look.pitch),
    h(
      "span",
      { class: "parade" },
      look.pieces.map((piece, index) => h("span", { vars: { index } }, pieceArt(edition.game, piece, 3))),
    ),
    h("span", { class: "button primary" }, sign("play"), "Play against bots"),
  );
  const unsure = edition.sources.some(({ status }) => status !== "rulebook");
  const own = edition.sources.some(({ status }) => status === "own");
  return h(
    "section",
    { class: "box", "data-look": edition.game, "aria-label": edition.title },
    cover,
    h(
      "div",
      { class: "row" },
      button([sign("people"), "Set the table"], () => openSetup(edition, shelf, false)),
      button([sign("link"), "Invite friends"], () => openSetup(edition, shelf, true)),
    ),
    unsure &&
      button(
        `${edition.title}: ${own ? "where the figures come from" : "some figures are stand-ins"}`,
        () => openSources(edition),
        {
          class: "bare small-print",
        },
      ),
  );
}

export async function showHome() {
  /** @type {[Shelf, Summary[]]} */
  const [shelf, games] = await Promise.all([ask("editions"), fetchGames()]);
  // On a phone the boxes fill the screen, so the game in hand goes above them.
  const inHand = games.slice(0, 1).filter(({ over }) => !over);
  const boxes = shelf.editions.map((edition) => box(edition, shelf));
  page().replaceChildren(
    h(
      "div",
      { class: "home" },
      h("header", {}, h("h1", {}, "passgo"), h("p", {}, "Pick a box. You will learn as you play.")),
      gameList(inHand),
      h("div", { class: "shelf" }, boxes),
      savedGames(games.slice(inHand.length)),
      h("p", { class: "small-print" }, "passgo is unofficial. Hasbro, which owns Monopoly, has no part in it."),
    ),
  );
}
