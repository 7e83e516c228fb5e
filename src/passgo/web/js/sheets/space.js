// A space or a card explains itself.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { money } from "../lib/words.js";
import { standingInWords } from "../table/board.js";
import { deckCard, deedCard } from "../table/cards.js";

/** @param {Table} table @param {Space} space */
export function openSpace(table, space) {
  const { edition } = table;
  const standing = standingInWords(table, space);
  const mortgage = `A mortgage raises ${money(edition, space.mortgage)}; ${money(edition, space.redeem)} pays it off.`;
  const words = [
    standing && h("p", {}, h("strong", {}, standing)),
    h("p", {}, space.about),
    space.mortgage !== undefined && !/mortgage/i.test(space.about) && h("p", {}, mortgage),
  ];
  openSheet(space.name, h("div", { class: "beside" }, deedCard(table, space), h("div", { class: "stack" }, words)));
}

/** @param {Card} card @param {number} mover */
export function openCard(card, mover) {
  openSheet(card.deck_name, h("div", { class: "beside" }, deckCard(card, mover), h("p", {}, card.rule)));
}
