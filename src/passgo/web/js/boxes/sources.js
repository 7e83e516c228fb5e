// Whose figures an edition has, and the way from there to a box of your own.

import { button, h } from "../lib/dom.js";
import { newBoxAddress } from "../lib/routes.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { describeBox, shelve } from "./files.js";

/** @typedef {import("./store.js").Cover} Cover */

/** @type {Record<string, string>} */
const STATUSES = {
  own: "Entered by the box's owner",
  rulebook: "From the rulebook",
  reported: "Reported by others, and not checked against a box",
  "stand-in": "Our own stand-ins",
};

/** @param {Cover} edition */
export const hasOwnFigures = ({ sources }) => sources.some(({ status }) => status === "own");

/** Of a box that is not built in. One that was only given a name still has our figures. @param {Cover} edition */
export function whoseFigures(edition) {
  const { owner } = edition;
  if (!hasOwnFigures(edition)) return owner ? `${owner}'s box` : "A player's own box";
  return owner ? `Figures from ${owner}'s box` : "Figures from a player's own box";
}

/** @param {Cover} edition @param {Child} action */
export function openSources(edition, action) {
  const groups = Object.entries(STATUSES).map(([status, heading]) => {
    const items = edition.sources.filter((source) => source.status === status);
    const list = items.map(({ about }) => h("li", {}, about));
    const named = status === "own" && edition.owner ? `Entered by ${edition.owner}` : heading;
    return items.length > 0 && [h("h3", {}, named), h("ul", { class: "bullets" }, list)];
  });
  openSheet("Where the figures come from", [action, groups], { look: edition.game, kind: "of-box" });
}

/** The way to the editor, from an edition on offer. @param {Cover} edition */
export const matchOffer = ({ name }) => [
  h("p", {}, "Have you got the box? Enter what is printed in it, and play with that."),
  h("a", { class: "button primary", href: newBoxAddress(name) }, "Match your box"),
];

/** @param {import("../table/session.js").Session} session */
function keepOffer(session) {
  const keep = async () => toast(shelve(await describeBox(await session.ask("/box"))));
  return [
    h("p", {}, "This game has a box of its own. You can keep a copy on your shelf, to play with or change."),
    button("Keep this box", () => keep().catch(toast), { class: "primary" }),
  ];
}

/** The note about a game's figures, which opens their sources.
 * @param {Edition} edition @param {import("../table/session.js").Session} session */
export function sourcesNote(edition, session) {
  const open = () => openSources(edition, edition.built_in ? matchOffer(edition) : keepOffer(session));
  return button(edition.built_in ? "Some figures are stand-ins" : whoseFigures(edition), open, {
    class: "bare sources-note",
  });
}
