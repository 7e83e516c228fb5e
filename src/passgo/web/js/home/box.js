// One box on the shelf: its lid, which starts a game, and the buttons under it.

import { sign } from "../art/art.js";
import { headline, LOOKS, pieceArt } from "../art/looks.js";
import { hasOwnFigures, matchOffer, openSources, whoseFigures } from "../boxes/sources.js";
import { button, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { transport } from "../lib/transport.js";
import { openSetup } from "./setup.js";
import { quickPlan, startGame } from "./start.js";

/** @typedef {import("./start.js").Playable} Playable */

/** @param {Playable} edition @param {Shelf} shelf */
function invite(edition, shelf) {
  if (transport.reachesFriends) return openSetup(edition, shelf, true);
  const command = h("code", {}, "passgo serve --host 0.0.0.0");
  const words = ["Friends on other devices need a server: install passgo on a computer, and run ", command, "."];
  const bring = edition.content && h("p", {}, "Then download this box, and open it there.");
  const share = button("Play on this device instead", () => openSetup(edition, shelf, false), { class: "primary" });
  openSheet("Invite friends", [h("p", {}, words), bring, share], { look: edition.game });
}

/** @param {Playable} edition @param {Shelf} shelf @param {Child} middle */
function lid(edition, shelf, middle) {
  const title = headline(edition);
  return h(
    "button",
    { type: "button", class: "cover", onclick: () => startGame(edition, quickPlan(shelf)) },
    h("span", { class: "wordmark", dir: "auto", vars: { letters: title.length } }, title),
    middle,
    h("span", { class: "button primary" }, sign("play"), "Play against bots"),
  );
}

/** @param {Playable} edition @param {Shelf} shelf */
const waysToPlay = (edition, shelf) => [
  button([sign("people"), "Set the table"], () => openSetup(edition, shelf, false)),
  button([sign("link"), "Invite friends"], () => invite(edition, shelf)),
];

/** An edition that the server or the site offers. @param {Edition} edition @param {Shelf} shelf */
export function offeredBox(edition, shelf) {
  const { game, sources } = edition;
  const pieces = LOOKS[game].pieces.map((piece, index) => h("span", { vars: { index } }, pieceArt(game, piece, 3)));
  const middle = [h("span", { class: "pitch" }, edition.pitch), h("span", { class: "parade" }, pieces)];
  const unsure = sources.some(({ status }) => status !== "rulebook");
  const note = `${edition.title}: ${hasOwnFigures(edition) ? "where the figures come from" : "some figures are stand-ins"}`;
  return h(
    "section",
    { class: "box", "data-look": game, "aria-label": edition.title },
    lid(edition, shelf, middle),
    h("div", { class: "row" }, waysToPlay(edition, shelf)),
    unsure && button(note, () => openSources(edition, matchOffer(edition)), { class: "bare small-print" }),
  );
}

/** One of this browser's. Its lid is lower, so that several fit on a phone.
 * @param {Playable} edition @param {Shelf} shelf @param {() => void} openMenu */
export function ownBox(edition, shelf, openMenu) {
  const more = { class: "more", "aria-label": `More for ${edition.title}`, "data-key": `more-${edition.id}` };
  return h(
    "section",
    { class: "box own", "data-look": edition.game, "aria-label": edition.title },
    lid(edition, shelf, h("span", { class: "pitch" }, edition.owner ? whoseFigures(edition) : "Your own box")),
    h("div", { class: "row" }, waysToPlay(edition, shelf), button(sign("menu"), openMenu, more)),
  );
}
