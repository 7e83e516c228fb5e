// All that is public about one player.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { counted, money } from "../lib/words.js";
import { chipFaces, deckCard, deedSlip } from "../table/cards.js";

/** @param {Table} table @param {number} seat */
export function openPlayer(table, seat) {
  const { edition } = table;
  const { cash, at, jail, owns, cards, chips, faces, mover = 1 } = table.scene.players[seat];
  const { bot } = table.state.seats[seat];
  const { goal } = edition.figures;
  const worth = table.state.view.net_worth?.[seat];
  const facts = [
    worth !== undefined && `worth ${money(edition, worth)}`,
    goal ? `${money(edition, Math.max(0, goal - (worth ?? cash)))} to go` : counted(chips, "chip"),
    jail === null ? `on ${edition.spaces[at].name}` : "in Jail",
    bot && `${bot} bot`,
  ];
  const summary = h("p", {}, h("b", {}, money(edition, cash)), h("br"), facts.filter(Boolean).join(" · "));
  const deeds = owns.map((number) => deedSlip(edition.spaces[number]));
  const kept = cards.map((name) => deckCard(edition.cards[name], mover));
  openSheet(table.nameOf(seat), [
    h("div", { class: "portrait" }, table.faceOf(seat), summary),
    h("div", { class: "goods" }, deeds.length ? deeds : h("p", { class: "quiet" }, "No property yet.")),
    faces && chipFaces(faces),
    kept.length > 0 && h("div", { class: "kept-cards" }, kept),
  ]);
}
