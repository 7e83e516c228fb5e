// A space or a card explains itself.

import { standingInWords } from "../board/standing.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { deckCard, deedCard } from "../table/cards.js";

/** @param {GameScreen} screen @param {Space} space @param {Child} [extra] goes below it */
export function openSpace(screen, space, extra) {
  const { edition } = screen;
  const standing = standingInWords(edition, screen.state.seats, space, screen.standingOf(space));
  const rentNote = screen.state.rent_notes[space.number];
  const words = [
    standing && h("p", {}, h("strong", {}, standing), rentNote && [" ", rentNote]),
    h("p", {}, space.about),
    space.mortgage_terms && h("p", {}, space.mortgage_terms),
  ];
  const card = h("div", { class: "beside" }, deedCard(screen, space), h("div", { class: "stack" }, words));
  openSheet(space.name, [card, extra]);
}

/** @param {Card} card @param {number} mover */
export function openCard(card, mover) {
  openSheet(card.deck_name, h("div", { class: "beside" }, deckCard(card, mover), h("p", {}, card.rule)));
}
