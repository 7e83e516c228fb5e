// The shelf: a box for each edition, and this browser's games.

import { sign } from "../art/art.js";
import { headline, LOOKS, pieceArt } from "../art/looks.js";
import { button, h, page } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { ask, transport } from "../lib/transport.js";
import { gameList, isAwaited, savedGames } from "./saved.js";
import { openSetup } from "./setup.js";
import { quickPlan, startGame } from "./start.js";

/** The look that index.html starts with. */
const FIRST_LOOK = document.body.dataset.look;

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
function invite(edition, shelf) {
  if (transport.reachesFriends) return openSetup(edition, shelf, true);
  const command = h("code", {}, "passgo serve --host 0.0.0.0");
  const words = ["Friends on other devices need a server: install passgo on a computer, and run ", command, "."];
  const share = button("Play on this device instead", () => openSetup(edition, shelf, false), { class: "primary" });
  openSheet("Invite friends", [h("p", {}, words), share], { look: edition.game });
}

/** @param {Edition} edition @param {Shelf} shelf */
function box(edition, shelf) {
  const look = LOOKS[edition.game];
  const cover = h(
    "button",
    { type: "button", class: "cover", onclick: () => startGame(edition, quickPlan(shelf)) },
    h("span", { class: "wordmark" }, headline(edition)),
    h("span", { class: "pitch" }, edition.pitch),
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
      button([sign("link"), "Invite friends"], () => invite(edition, shelf)),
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
  const boxes = shelf.editions.map((edition) => box(edition, shelf));
  page().replaceChildren(
    h(
      "div",
      { class: "home" },
      h("header", {}, h("h1", {}, "passgo"), h("p", {}, "Pick a box. You will learn as you play.")),
      gameList(inHand),
      h("div", { class: "shelf" }, boxes),
      savedGames(rest, extras(games)),
      h("p", { class: "small-print" }, "passgo is unofficial. Hasbro, which owns Monopoly, has no part in it."),
    ),
  );
}
