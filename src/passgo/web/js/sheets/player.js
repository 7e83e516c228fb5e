// All that is public about one player.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { money, whereabouts } from "../lib/words.js";
import { chipFaces, deckCard, deedSlip } from "../table/cards.js";

/** @param {GameScreen} screen @param {number} seat @param {Child} [extra] goes below it */
export function openPlayer(screen, seat, extra) {
  const { edition } = screen;
  const player = screen.scene.players[seat];
  const { cash, owns, cards, faces, mover = 1 } = player;
  const { bot } = screen.state.seats[seat];
  const worth = screen.state.view.net_worth?.[seat];
  const facts = [
    worth !== undefined && `worth ${money(edition, worth)}`,
    screen.look.progress(edition, player, worth),
    whereabouts(edition, player),
    bot && `${bot} bot`,
  ];
  const summary = h("p", {}, h("b", {}, money(edition, cash)), h("br"), facts.filter(Boolean).join(" · "));
  const deeds = owns.map((number) => deedSlip(edition.spaces[number], screen));
  const kept = cards.map((name) => deckCard(edition.cards[name], mover));
  openSheet(screen.nameOf(seat), [
    h("div", { class: "portrait" }, screen.faceOf(seat), summary),
    h("div", { class: "goods" }, deeds.length ? deeds : h("p", { class: "quiet" }, "No property yet.")),
    faces && chipFaces(faces),
    kept.length > 0 && h("div", { class: "kept-cards" }, kept),
    extra,
  ]);
}
